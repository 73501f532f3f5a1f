# What the command and the terminal game both ask of the operating system.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(demine_system STATIC ${sources})
find_package(Threads REQUIRED)
target_link_libraries(demine_system PUBLIC demine_internal Threads::Threads)
