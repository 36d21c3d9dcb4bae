cmake_minimum_required(VERSION 3.25)
project(Reversi VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "A design-by-contract Reversi library with a C interface, and a batch checker")

option(REVERSI_PROGRAM "Build the reversi program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(REVERSI_TESTS "Offer the targets tests and benchmarks" OFF)
option(REVERSI_FUZZ "Instrument for libFuzzer and offer the target fuzzers (clang only)" OFF)
option(REVERSI_COVERAGE "Instrument for gcov" OFF)
option(REVERSI_WERROR "Treat warnings as errors" OFF)
set(REVERSI_SANITIZE "" CACHE STRING "The value for -fsanitize=, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug aborts on a broken contract; the others fall back" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/src/cmake)
include(ReversiCompiler)
include(ReversiDependencies)
include(ReversiModules)
include(ReversiLibraries)

if(PROJECT_IS_TOP_LEVEL)
  set(REVERSI_SUFFIX "")
  if(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(REVERSI_SUFFIX -debug)
  endif()
  add_subdirectory(src)
  include(ReversiInstall)
else()
  # An enclosing project chooses the flavour by the target that it links, and only that one is built.
  foreach(REVERSI_SUFFIX IN ITEMS "" -debug)
    add_subdirectory(src src${REVERSI_SUFFIX} EXCLUDE_FROM_ALL)
  endforeach()
endif()

if(REVERSI_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
