# Each NAME_bench.c is one program. `make bench` builds and runs them.
add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *_bench.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE demine_internal m)
    add_dependencies(benchmarks ${name})
endforeach()
