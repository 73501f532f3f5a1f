# Each module compiles the library for itself, with its own flags; the linker drops what it does
# not reach.
function(demine_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;FLAGS")
    add_executable(${name} bridge.c replies.c ${module_SOURCES} ${DEMINE_SOURCES})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${name} PRIVATE ${module_FLAGS})
    # With the stack first in memory, an overflow traps instead of overwriting data.
    target_link_options(${name} PRIVATE -mexec-model=reactor
                        LINKER:--stack-first,-z,stack-size=1048576,--strip-debug)
endfunction()

set_target_properties(demine_static PROPERTIES EXCLUDE_FROM_ALL ON)

demine_add_module(play
    SOURCES game_exports.c grid_exports.c remote_exports.c rules_exports.c tally_exports.c
    FLAGS -Os)
demine_add_module(solve
    SOURCES deal_exports.c position_exports.c progress_exports.c solver_exports.c
            learn_exports.c playback_exports.c record_exports.c review_exports.c
    FLAGS -O3)
