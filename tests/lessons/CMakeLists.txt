matchbook_test(lessons matchbook::lessons matchbook::reference)
