matchbook_test(project matchbook::project)
