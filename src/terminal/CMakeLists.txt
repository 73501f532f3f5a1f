# The terminal game is part of the demine command, and uses its files and messages.
find_package(PkgConfig REQUIRED)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET GLOBAL ncursesw)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(demine_terminal OBJECT ${sources})
target_link_libraries(demine_terminal PRIVATE demine_server PkgConfig::curses)
target_compile_definitions(demine_terminal PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(demine PRIVATE demine_terminal)
