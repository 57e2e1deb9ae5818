# Makes matchbook::highlighting: the system's KF6 library, or the Qt 6 build that scripts/install-dependencies makes.

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    add_library(matchbook::highlighting ALIAS KF6::SyntaxHighlighting)
    return()
endif()

set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
    set(cache "$ENV{HOME}/.cache")
endif()
find_package(Qt6 REQUIRED COMPONENTS Network) # the static library links it and does not look for it
# The system's KF5 package is built for Qt 5, so it must not be found.
find_package(KF5SyntaxHighlighting QUIET PATHS ${cache}/matchbook/syntax-highlighting NO_DEFAULT_PATH)
if(NOT KF5SyntaxHighlighting_FOUND)
    message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Run scripts/install-dependencies, "
                        "or configure with -DMATCHBOOK_WINDOW=OFF.")
endif()
add_library(matchbook::highlighting ALIAS KF5::SyntaxHighlighting)
