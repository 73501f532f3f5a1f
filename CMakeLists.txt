cmake_minimum_required(VERSION 3.25)

file(STRINGS include/demine/version.h version_line REGEX "define DEMINE_VERSION \"")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(demine VERSION ${version} DESCRIPTION "Minesweeper engine" LANGUAGES C)

# A project that only wants the library needs nothing but a C compiler.
option(DEMINE_BUILD_APP "Build the demine command and the web game" ${PROJECT_IS_TOP_LEVEL})
option(DEMINE_INSTALL "Build the shared library, and add install and package rules"
       ${PROJECT_IS_TOP_LEVEL})
option(DEMINE_BUILD_TESTS "Build the C tests" OFF)
option(DEMINE_BUILD_BENCH "Build the C benchmarks" OFF)
option(DEMINE_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)

include(cmake/options.cmake)
add_subdirectory(src)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
    add_subdirectory(src/wasm)
    return()
endif()

if(DEMINE_BUILD_APP)
    include(cmake/web.cmake)
    add_subdirectory(src/server)
    add_subdirectory(src/cli)
    add_subdirectory(src/terminal)
endif()

if(DEMINE_INSTALL)
    include(cmake/install.cmake)
endif()

if(DEMINE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests/unit)
    add_subdirectory(tests/parity)
    add_subdirectory(tests/corpus)
endif()
if(DEMINE_BUILD_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
if(DEMINE_BUILD_BENCH)
    add_subdirectory(bench)
endif()
