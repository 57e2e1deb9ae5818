matchbook_test(negotiator matchbook::simulation)
