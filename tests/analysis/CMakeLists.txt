matchbook_test(analysis matchbook::analysis)
