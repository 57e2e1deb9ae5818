matchbook_test(report matchbook::report)
