matchbook_test(submit matchbook::submit)
