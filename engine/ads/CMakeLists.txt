find_package(simdjson REQUIRED GLOBAL)
matchbook_engine(ads USES classad LINKS simdjson::simdjson)
# simdjson is slow to compile and only this file sees it.
set_source_files_properties(formats/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    target_compile_options(matchbook_ads PRIVATE -O3) # GCC vectorises the loops over rows only from here on
endif()
