add_subdirectory(cli)
if(TARGET matchbook_ui)
    add_subdirectory(window)
endif()
