# The Debian package of the game, by CPack. tools/package makes it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wizardchess)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Runtime;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess played by stone statues that fight")
set(CPACK_PACKAGE_DESCRIPTION
"Play a friend or the computer at chess, Xiangqi, Great Chess and many more
variants, in a firelit hall where the statues walk, fight and shatter.
The rules engine is also a program of its own, which speaks UCI.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Wizard Chess developers"
    CACHE STRING "Who answers for the package, as: Name <address>")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "stockfish, fairy-stockfish")

# The libraries are found from the programs. The rest is the section [run] of the package list.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(package_list ${PROJECT_SOURCE_DIR}/tools/packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${package_list})
file(READ ${package_list} packages)
string(REGEX REPLACE "^.*\n\\[run\\]([^[]*).*$" "\\1" packages "${packages}")
string(REGEX MATCHALL "\n[a-z][^\n]*" packages "${packages}")
list(TRANSFORM packages STRIP)
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
