matchbook_test(recipes matchbook::recipes)
