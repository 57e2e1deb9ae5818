matchbook_test(classad matchbook::classad)
