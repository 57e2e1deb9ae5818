find_package(Qt6 REQUIRED COMPONENTS Widgets Svg)
include(${PROJECT_SOURCE_DIR}/cmake/SyntaxHighlighting.cmake)

# QScintilla has no CMake package.
get_target_property(qt_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_includes} REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

add_library(matchbook_ui STATIC)
matchbook_sources(matchbook_ui)
set_target_properties(matchbook_ui PROPERTIES AUTOMOC ON)
target_include_directories(matchbook_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(matchbook_ui SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(matchbook_ui PUBLIC matchbook::engine matchbook::highlighting Qt6::Widgets Qt6::Svg
                                          ${QSCINTILLA_LIBRARY})
if(NOT MSVC)
    target_compile_options(matchbook_ui PRIVATE -Og) # the time goes to Qt and the engine, and this builds twice as fast
endif()
foreach(folder icons syntax themes)
    matchbook_resources(matchbook_ui ${folder})
endforeach()
