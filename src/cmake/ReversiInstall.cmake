# Each build folder installs its own flavour, so both share one prefix. No installed file names the prefix, unless a
# packager gives absolute folders.

# Typing a relative value from the command line as a PATH would make it absolute.
if(NOT DEFINED CMAKE_INSTALL_LIBDIR)
  set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Libraries, relative to the prefix")
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(name reversi${REVERSI_SUFFIX})
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Reversi)

install(TARGETS ${name} ${name}-static EXPORT ${name}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ${name}-targets NAMESPACE Reversi:: DESTINATION ${package_folder})
install(DIRECTORY include/reversi DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

write_basic_package_version_file(ReversiConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${here}/ReversiConfig.cmake ${here}/ReversiByConfiguration.cmake
              ${PROJECT_BINARY_DIR}/ReversiConfigVersion.cmake DESTINATION ${package_folder})

if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  # Left for the time of installing, when --prefix may still change it.
  string(CONCAT pc_prefix @ CMAKE_INSTALL_PREFIX @)
else()
  set(up /prefix)
  cmake_path(RELATIVE_PATH up BASE_DIRECTORY /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  set(pc_prefix "\${pcfiledir}/${up}")
endif()
# An absolute folder replaces what it is appended to.
cmake_path(APPEND pc_libdir "\${prefix}" "${CMAKE_INSTALL_LIBDIR}")
cmake_path(APPEND pc_includedir "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")
list(JOIN REVERSI_RUNTIME_LIBRARIES " -l" runtime_libraries)
set(pc ${PROJECT_BINARY_DIR}/${name}.pc)
configure_file(${here}/reversi.pc.in ${pc}.in @ONLY)
install(CODE "configure_file([[${pc}.in]] [[${pc}]] @ONLY)")
set(legacy_pc ${PROJECT_BINARY_DIR}/${name}-legacy.pc)
configure_file(${here}/reversi-legacy.pc.in ${legacy_pc} @ONLY)
install(FILES ${pc} ${legacy_pc} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(REVERSI_PROGRAM)
  # The programs lie together, and only `reversi` is on the PATH, as a relative link that survives a move.
  get_property(programs GLOBAL PROPERTY reversi_programs)
  install(TARGETS ${programs} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/reversi)
  file(RELATIVE_PATH front ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/reversi/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
  file(CREATE_LINK ${front} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/links/${name} TYPE BIN)
  install(FILES docs/reversi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${name}.1)
  install(FILES src/apps/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${name})
  install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/reversi PATTERN reversi.1 EXCLUDE)
endif()

reversi_write_notices(${PROJECT_BINARY_DIR}/copyright without_notice)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/reversi)
set(CPACK_REVERSI_COMPLAINT "")
if(without_notice)
  list(JOIN without_notice ", " names)
  set(CPACK_REVERSI_COMPLAINT
      "No licence notice was found for ${names}. Name each one's file with -DREVERSI_NOTICE_<library>=FILE.")
  install(CODE "message(WARNING \"${CPACK_REVERSI_COMPLAINT}\")")
endif()

include(ReversiPackages)
