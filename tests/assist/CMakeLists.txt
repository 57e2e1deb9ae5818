matchbook_test(assist matchbook::assist)
