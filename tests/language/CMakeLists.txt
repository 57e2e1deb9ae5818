matchbook_test(language matchbook::engine)
