# A folder may include only from the folders before it.
set(MATCHBOOK_ENGINE_ORDER
    text language classad ads config catalogue submit pool negotiator simulation project analysis lint assist report
    recipes lessons reference)

add_library(matchbook_engine INTERFACE)
add_library(matchbook::engine ALIAS matchbook_engine)
matchbook_subfolders()
