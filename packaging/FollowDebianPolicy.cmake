# Run by CPack on the staged files: Debian wants man pages and the changelog compressed.
if(CPACK_GENERATOR STREQUAL DEB)
    set(data ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
    file(RENAME ${data}/doc/${CPACK_PACKAGE_NAME}/CHANGELOG.md ${data}/doc/${CPACK_PACKAGE_NAME}/changelog)
    file(GLOB pages ${data}/man/man1/*.1)
    execute_process(COMMAND gzip -9n ${pages} ${data}/doc/${CPACK_PACKAGE_NAME}/changelog COMMAND_ERROR_IS_FATAL ANY)
endif()
