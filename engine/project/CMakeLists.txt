find_package(tomlplusplus REQUIRED GLOBAL)
matchbook_engine(project USES simulation submit LINKS tomlplusplus::tomlplusplus)
matchbook_resources(matchbook_project examples)
# toml++ is slow to compile and only one file sees it.
set_source_files_properties(settings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
