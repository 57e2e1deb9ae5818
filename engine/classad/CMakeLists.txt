find_package(PkgConfig REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
matchbook_engine(classad USES text LINKS PkgConfig::PCRE2)
