include(GoogleTest)
add_custom_target(tests)

# Test bodies are long runs of macros; optimising them costs more than it saves.
add_compile_options(-O0)
set(CMAKE_CXX_FLAGS_DEBUG -g1)
set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})

add_subdirectory(helpers EXCLUDE_FROM_ALL)

# GoogleTest's headers are compiled once, for a program with no tests whose flags are those of every other.
file(CONFIGURE OUTPUT no_tests.cpp CONTENT "")
add_executable(no_tests ${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp)
target_link_libraries(no_tests PRIVATE GTest::gmock GTest::gtest_main test_support)
target_precompile_headers(no_tests PRIVATE <gmock/gmock.h>)

# A folder may set this to a GoogleTest filter for tests that this build has no use for.
set(left_out "")

# An emulator is slow and cannot start our programs. So each NAME runs there as one process, and without the tests that
# start programs or would take minutes.
function(reversi_emulated_test name)
  add_test(NAME library.${name} COMMAND test_${name} --gtest_brief=1
           --gtest_filter=-*CProgram*:Legacy.*:*Header*:*TheProgram*:Long*:Perft.MatchesThePublishedCounts)
endfunction()

# reversi_test(NAME SOURCES file... [USES module...] [LINKS target...] [THREADS])
# Builds test_NAME. THREADS also puts it in the target threaded_tests and the label threads, which run under TSan.
add_custom_target(threaded_tests)
function(reversi_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg THREADS "" "SOURCES;USES;LINKS")
  reversi_module_targets(uses ${arg_USES})
  add_executable(test_${name} ${arg_SOURCES})
  # GoogleTest is first, since another library's folder may hold the headers of another version.
  target_link_libraries(test_${name} PRIVATE GTest::gmock GTest::gtest_main ${uses} ${arg_LINKS} test_support)
  add_dependencies(tests test_${name})
  target_precompile_headers(test_${name} REUSE_FROM no_tests)
  if(CMAKE_CROSSCOMPILING)
    reversi_emulated_test(${name})
    return()
  endif()
  set(label ${name})
  if(arg_THREADS)
    add_dependencies(threaded_tests test_${name})
    set(label threads)
  endif()
  # A test that starts a program which its folder does not name fails, where it would otherwise build that program.
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       TEST_FILTER -${left_out} PROPERTIES LABELS ${label} TIMEOUT 300 ENVIRONMENT REVERSI_NO_BUILD=1)
endfunction()

# reversi_program_test(NAME ...) is reversi_test for tests that run `reversi`. ReversiTestFolders.cmake says which other
# programs the tests of each folder start.
function(reversi_program_test name)
  if(NOT CMAKE_CROSSCOMPILING)
    reversi_test(${name} ${ARGN})
    add_dependencies(test_${name} ${programs})
  endif()
endfunction()

# reversi_library_test(NAME ...) is reversi_test for tests that link C programs with the library, and run `reversi`.
function(reversi_library_test name)
  reversi_test(${name} ${ARGN})
  if(NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test_${name} ${programs} reversi${REVERSI_SUFFIX} reversi${REVERSI_SUFFIX}-static)
  endif()
endfunction()

# Sets `programs` to the targets of those that the tests in `folder` start, and `lacking` to those that are not built.
macro(reversi_programs_of folder)
  set(lacking ${reversi_programs_for_${folder}})
  list(REMOVE_ITEM lacking "" ${REVERSI_PROGRAMS})
  set(programs front ${reversi_programs_for_${folder}})
  list(TRANSFORM programs REPLACE "(.+)" "reversi${REVERSI_SUFFIX}_\\1_program")
endmacro()

foreach(folder IN LISTS REVERSI_TEST_FOLDERS)
  reversi_programs_of(${folder})
  if(NOT lacking)
    add_subdirectory(${folder})
    continue()
  endif()
  # CTest lists a disabled test after its summary, so the gap is not hidden.
  list(JOIN lacking _and_ lacking)
  add_test(NAME ${folder}.need_${lacking} COMMAND false)
  set_tests_properties(${folder}.need_${lacking} PROPERTIES DISABLED ON)
  # The game's search and history are in the library, and need no program.
  if(folder STREQUAL "game")
    add_subdirectory(game/history)
    add_subdirectory(game/search)
  endif()
endforeach()

reversi_programs_of(bench)
if(NOT lacking)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
