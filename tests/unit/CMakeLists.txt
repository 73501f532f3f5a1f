# Each NAME_test.c is one cmocka program, linked with everything in support/.

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC demine_server PkgConfig::cmocka m)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

file(GLOB tests CONFIGURE_DEPENDS *_test.c)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    # 77 is for a test whose outside data is missing.
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# These make each allocation fail in turn, which takes a linker that can redirect calls.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(name match_memory_test play_memory_test record_memory_test solver_memory_test)
        target_compile_definitions(${name} PRIVATE REDIRECTS_ALLOCATIONS)
        target_link_options(${name} PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    endforeach()
endif()
