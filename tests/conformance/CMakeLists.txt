find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
foreach(suite expressions config submit cycles stories problems)
    add_test(NAME conformance-${suite}
             COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/score --cli $<TARGET_FILE:matchbook-cli> ${suite})
endforeach()
