# Plain clang with wasi-libc. Debian keeps wasi-libc under /usr; elsewhere, set WASI_SYSROOT.

set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

if(DEFINED ENV{WASI_CC})
    set(CMAKE_C_COMPILER $ENV{WASI_CC})
else()
    set(CMAKE_C_COMPILER clang)
endif()
if(DEFINED ENV{WASI_SYSROOT})
    set(CMAKE_SYSROOT $ENV{WASI_SYSROOT})
else()
    set(CMAKE_SYSROOT /usr)
endif()
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)

# Set outright, so that CFLAGS and LDFLAGS meant for the native build do not reach this one.
set(CMAKE_C_FLAGS "-mbulk-memory" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "")
