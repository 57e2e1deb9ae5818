matchbook_engine(recipes USES analysis lint)
matchbook_resources(matchbook_recipes recipes)
