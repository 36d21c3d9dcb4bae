# Reversi::reversi falls back on a broken contract and Reversi::reversi-debug aborts. Both are shared libraries;
# Reversi::reversi-static and Reversi::reversi-debug-static are their static twins.
include("${CMAKE_CURRENT_LIST_DIR}/reversi-targets.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/reversi-debug-targets.cmake" OPTIONAL)
