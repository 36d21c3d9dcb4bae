# On a broken contract Reversi::reversi-release falls back and Reversi::reversi-debug aborts. Reversi::reversi is the
# latter in a Debug configuration, and else the former. All are shared libraries, with twins that end in -static.
include("${CMAKE_CURRENT_LIST_DIR}/reversi-targets.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/reversi-debug-targets.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/ReversiByConfiguration.cmake")
reversi_choose_by_configuration()
