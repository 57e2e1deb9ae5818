matchbook_test(catalogue matchbook::catalogue matchbook::classad)
