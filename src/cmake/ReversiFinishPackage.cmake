# CPack runs this on the staged files of each package.

if(CPACK_REVERSI_COMPLAINT)
  message(FATAL_ERROR "${CPACK_REVERSI_COMPLAINT}")
endif()
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

# The rest is Debian's policy. The tarball keeps its symbols.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

file(GLOB binaries ${usr}/libexec/reversi/* ${usr}/lib/*.so.*.*)
execute_process(COMMAND ${CPACK_REVERSI_STRIP} --strip-unneeded --remove-section=.comment ${binaries}
                COMMAND_ERROR_IS_FATAL ANY)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/reversi/changelog "reversi (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
           "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(GLOB texts ${usr}/share/man/man1/*.1 ${usr}/share/doc/reversi/changelog)
execute_process(COMMAND gzip -9n ${texts} COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/debian/lintian-overrides ${usr}/share/lintian/overrides/reversi COPYONLY)
