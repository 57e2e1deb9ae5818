matchbook_test(config matchbook::config)
