find_package(PkgConfig REQUIRED)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET GLOBAL ncursesw)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(demine_terminal STATIC ${sources})
target_link_libraries(demine_terminal PRIVATE demine_system PkgConfig::curses)
target_compile_definitions(demine_terminal PRIVATE NCURSES_WIDECHAR=1)
