matchbook_test(catalogue matchbook::catalogue)
