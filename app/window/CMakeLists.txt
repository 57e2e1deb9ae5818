add_executable(matchbook)
matchbook_sources(matchbook)
target_compile_definitions(matchbook PRIVATE MATCHBOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(matchbook PRIVATE matchbook_ui)
