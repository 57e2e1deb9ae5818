find_package(simdjson REQUIRED GLOBAL)
matchbook_engine(ads USES classad LINKS simdjson::simdjson)
