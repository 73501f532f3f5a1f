# The exports of the play module, compiled natively. tests/node/parity.test.mjs drives both.
set(exports bridge.c replies.c game_exports.c grid_exports.c rules_exports.c tally_exports.c)
list(TRANSFORM exports PREPEND ${PROJECT_SOURCE_DIR}/src/wasm/)
add_executable(play_driver play_driver.c ${exports})
target_link_libraries(play_driver PRIVATE demine_internal)
