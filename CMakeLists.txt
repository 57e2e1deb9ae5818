cmake_minimum_required(VERSION 3.25)
project(Matchbook VERSION 0.2.1 DESCRIPTION "An editor that shows what HTCondor policy will do" LANGUAGES CXX)

option(MATCHBOOK_WINDOW "Build the window; without it no GUI library is needed" ON)
option(MATCHBOOK_TESTS "Build the tests and benchmarks" ON)
option(MATCHBOOK_FUZZERS "Link the libFuzzer targets; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# "slots" is a word of HTCondor's here.
add_compile_definitions(QT_NO_KEYWORDS)

include(cmake/Targets.cmake)

add_subdirectory(engine)
if(MATCHBOOK_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(MATCHBOOK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
