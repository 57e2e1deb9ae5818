matchbook_test(deployment matchbook::analysis)
