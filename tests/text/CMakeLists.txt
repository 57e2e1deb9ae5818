matchbook_test(text matchbook::text)
