find_package(CLI11 REQUIRED)
add_executable(matchbook-cli)
matchbook_sources(matchbook-cli)
target_include_directories(matchbook-cli PRIVATE ..)
target_compile_definitions(matchbook-cli PRIVATE MATCHBOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(matchbook-cli PRIVATE matchbook::engine CLI11::CLI11)
# CLI11 is slow to compile and only main.cpp sees it.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
