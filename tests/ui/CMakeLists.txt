if(TARGET matchbook_ui)
    matchbook_test(ui matchbook_ui)
endif()
