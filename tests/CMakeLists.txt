include(GoogleTest)
add_custom_target(tests)

# Test bodies are long runs of macros; optimising them costs more than it saves.
add_compile_options(-O0)
set(CMAKE_CXX_FLAGS_DEBUG -g1)
set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})

get_property(programs GLOBAL PROPERTY reversi_programs)
add_subdirectory(helpers)

# GoogleTest's headers are compiled once, for a program with no tests whose flags are those of every other.
file(CONFIGURE OUTPUT no_tests.cpp CONTENT "")
add_executable(no_tests ${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp)
target_link_libraries(no_tests PRIVATE GTest::gmock GTest::gtest_main test_support)
target_precompile_headers(no_tests PRIVATE <gmock/gmock.h>)

set(left_out "")
# Marking some forty solutions is mostly work for the C compiler, and does not depend on our flavour.
if(REVERSI_SUFFIX OR REVERSI_SANITIZE)
  string(APPEND left_out ":Source/HandinTest.*:Source/SlipTest.*")
endif()

# Under an emulator only the library is tested, in one process for each NAME, and without the tests that start programs
# or would take minutes there.
function(reversi_emulated_test name)
  if(name MATCHES "^(bulk|capi.*|game|reading|replaced|rules|search.*|skeleton)$")
    add_dependencies(library_tests test_${name})
    add_test(NAME library.${name} COMMAND test_${name} --gtest_brief=1
             --gtest_filter=-*CProgram*:Legacy.*:*Header*:*TheProgram*:Perft.MatchesThePublishedCounts:*Sweep*Smallest:*Sweep*Deeper)
  endif()
endfunction()

# reversi_test(NAME SOURCES file... [USES module...] [LINKS target...] [THREADS])
# Builds test_NAME. THREADS also puts it in the target threaded_tests and the label threads, which run under TSan.
add_custom_target(threaded_tests)
add_custom_target(library_tests)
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
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       TEST_FILTER -${left_out} PROPERTIES LABELS ${label} TIMEOUT 300)
endfunction()

# reversi_program_test(NAME ...) is reversi_test for tests that run the program or link the library.
function(reversi_program_test name)
  reversi_test(${name} ${ARGN})
  if(NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test_${name} ${programs} reversi${REVERSI_SUFFIX} reversi${REVERSI_SUFFIX}-static)
  endif()
endfunction()

add_subdirectory(core/reading)
add_subdirectory(core/rules)
add_subdirectory(core/skeleton)
add_subdirectory(bulk)
add_subdirectory(game/history)
add_subdirectory(game/search)
add_subdirectory(capi)

if(NOT REVERSI_PROGRAMS STREQUAL REVERSI_ALL_PROGRAMS)
  add_custom_target(programs_for_tests COMMAND echo "The tests need the checker, marking and the game." COMMAND false)
  add_dependencies(tests programs_for_tests)
  return()
endif()

add_subdirectory(support)
add_subdirectory(batch)
add_subdirectory(checker)
add_subdirectory(marking)
add_subdirectory(game)
add_subdirectory(apps)
add_subdirectory(docs)

add_subdirectory(bench)
add_subdirectory(fuzz)
