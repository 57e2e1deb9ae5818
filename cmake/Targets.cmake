# The kinds of target that the project is made of. Each takes every source file under the calling folder.

function(matchbook_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    if(NOT MSVC)
        # Fused multiply-add would change the last bit of shares and quotas, on which results turn.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # It warns of any function that takes a temporary and returns a reference.
        target_compile_options(${target} PRIVATE -Wno-dangling-reference)
    endif()
endfunction()

function(matchbook_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Embeds resources/FOLDER as :/FOLDER.
function(matchbook_resources target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${base} FILES ${files})
endfunction()

function(matchbook_forbid_includes target)
    list(JOIN ARGN | allowed)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(SEND_ERROR "${source} reaches against the engine's order: ${includes}")
        endif()
    endforeach()
endfunction()

# matchbook_engine(NAME [USES engine folders] [LINKS libraries]) makes the library matchbook::NAME.
function(matchbook_engine name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    add_library(matchbook_${name} STATIC)
    add_library(matchbook::${name} ALIAS matchbook_${name})
    matchbook_sources(matchbook_${name})
    list(FIND MATCHBOOK_ENGINE_ORDER ${name} position)
    list(SUBLIST MATCHBOOK_ENGINE_ORDER 0 ${position} above)
    matchbook_forbid_includes(matchbook_${name} ${name} ${above})
    list(TRANSFORM arg_USES PREPEND matchbook::)
    target_include_directories(matchbook_${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
    target_link_libraries(matchbook_${name} PUBLIC ${arg_USES} ${arg_LINKS})
    target_link_libraries(matchbook_engine INTERFACE matchbook_${name})
endfunction()

# matchbook_test(NAME libraries...) makes one program of all the Qt Test classes in a folder.
function(matchbook_test name)
    add_executable(test-${name})
    matchbook_sources(test-${name})
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test-${name} PRIVATE matchbook_test_support ${ARGN})
    if(NOT MSVC)
        target_compile_options(test-${name} PRIVATE -O0) # test code builds several times faster
    endif()
    # Qt 6.4's crash handler can hang on an uncaught exception.
    add_test(NAME ${name} COMMAND test-${name} -nocrashhandler WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;TZ=UTC")
endfunction()
