add_executable(bench-engine)
matchbook_sources(bench-engine)
target_include_directories(bench-engine PRIVATE ..)
target_link_libraries(bench-engine PRIVATE matchbook::ads)
