matchbook_engine(language USES text)

find_package(Qt6 QUIET OPTIONAL_COMPONENTS LinguistTools)
if(TARGET Qt6::lrelease)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    qt_add_translation(compiled ${sources} OPTIONS -silent -nounfinished)
    qt_add_resources(matchbook_language translations
                     PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
elseif(MATCHBOOK_WINDOW)
    message(FATAL_ERROR "Qt's Linguist tools are missing. Run scripts/install-dependencies.")
else()
    message(STATUS "Qt's Linguist tools are missing, so the command line will speak English only")
endif()
