find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(server_libraries REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd>=0.9.71 jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(demine_server STATIC ${sources} $<TARGET_OBJECTS:demine_web>)
target_link_libraries(demine_server PUBLIC demine_internal PkgConfig::server_libraries Threads::Threads)
