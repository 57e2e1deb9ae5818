add_library(matchbook_test_support STATIC)
matchbook_sources(matchbook_test_support)
target_include_directories(matchbook_test_support PUBLIC ..)
target_link_libraries(matchbook_test_support PUBLIC matchbook::language Qt6::Test rapidcheck)
set_target_properties(matchbook_test_support PROPERTIES UNITY_BUILD OFF) # so that main.cpp can be left out
