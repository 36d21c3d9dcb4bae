# `make package` runs CPack on the release folder, and takes the debug flavour from the folder beside it.

set(REVERSI_MAINTAINER "The Reversi maintainers" CACHE STRING "Who answers for the Debian package, as Name <address>")

set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Reversi;ALL;/;${PROJECT_BINARY_DIR}/../debug;Reversi;ALL;/")
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME reversi)
set(CPACK_PACKAGE_CONTACT ${REVERSI_MAINTAINER})
set(CPACK_PACKAGE_FILE_NAME reversi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design-by-contract Reversi library with a C interface, and a checker")
set(CPACK_PACKAGE_DESCRIPTION "The program answers boards, marks solutions, plays games and solves endgames.
The library comes in a release flavour, whose contracts fall back, and a debug
flavour, whose contracts abort.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/ReversiFinishPackage.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc | c-compiler")
set(shlibs "")
foreach(library reversi reversi-debug)
  string(APPEND shlibs "lib${library} ${PROJECT_VERSION_MAJOR} reversi (>= ${PROJECT_VERSION})\n")
endforeach()
file(CONFIGURE OUTPUT shlibs CONTENT "${shlibs}")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/triggers ${PROJECT_BINARY_DIR}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_REVERSI_STRIP ${CMAKE_STRIP})
include(CPack)
