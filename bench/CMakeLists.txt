# Each NAME_bench.c is one program. `make bench` builds and runs them.
add_custom_target(benchmarks)
file(GLOB programs CONFIGURE_DEPENDS *_bench.c)
foreach(source ${programs})
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE demine_internal m)
    add_dependencies(benchmarks ${name})
endforeach()

file(GLOB growth_sources CONFIGURE_DEPENDS growth/*.c)
target_sources(growth_bench PRIVATE ${growth_sources})
target_link_options(growth_bench
    PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

if(TARGET demine_system)
    target_link_libraries(scan_bench PRIVATE demine_image demine_system)
endif()

# It needs SHA-1 to read the boards of Simon Tatham's Mines.
if(TARGET demine_server)
    target_link_libraries(no_guess_bench PRIVATE PkgConfig::server_libraries)
endif()

# load/run.mjs drives this one. It uses the server's libraries, and none of its code.
if(TARGET demine_server)
    add_executable(load_generator EXCLUDE_FROM_ALL load/generator.c load/websocket_client.c load/team.c)
    target_link_libraries(load_generator
        PRIVATE demine_internal PkgConfig::server_libraries ${wslay_library} m)
    add_dependencies(benchmarks load_generator)
endif()
