matchbook_test(idle matchbook::analysis)
