matchbook_test(ads matchbook::ads)
