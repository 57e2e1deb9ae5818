find_package(tomlplusplus REQUIRED)
matchbook_engine(catalogue USES text LINKS tomlplusplus::tomlplusplus)
matchbook_resources(matchbook_catalogue catalogue)
