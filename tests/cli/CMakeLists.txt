find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME cli COMMAND Python3::Interpreter -B -m unittest discover --pattern *_test.py
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(cli PROPERTIES TIMEOUT 1800 ENVIRONMENT "MATCHBOOK_CLI=$<TARGET_FILE:matchbook-cli>;TZ=UTC")
