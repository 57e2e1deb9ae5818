matchbook_test(lint matchbook::lint)
