# `make package`: the installed tree as a .deb and a .tar.gz.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_SYSTEM_NAME} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The Demine authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minesweeper for the browser, with its engine")
set(CPACK_PACKAGE_DESCRIPTION
    "The demine command, which serves the game, and libdemine with its headers.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ncurses-base) # terminal descriptions, for `demine play`
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, xdg-utils") # the last for `serve --open`

include(CPack)
