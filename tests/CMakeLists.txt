include(GoogleTest)
add_custom_target(tests)

# Test bodies are long runs of macros; optimising them costs more than it saves.
add_compile_options(-O0)
set(CMAKE_CXX_FLAGS_DEBUG -g1)
set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})

add_subdirectory(support)

# GoogleTest's headers are compiled once, for a program with no tests whose flags are those of every other.
file(CONFIGURE OUTPUT no_tests.cpp CONTENT "")
add_executable(no_tests ${CMAKE_CURRENT_BINARY_DIR}/no_tests.cpp)
target_link_libraries(no_tests PRIVATE test_support GTest::gmock GTest::gtest_main)
target_precompile_headers(no_tests PRIVATE <gmock/gmock.h>)

# reversi_test(NAME SOURCES file... [USES module...] [LINKS target...] [THREADS])
# Builds test_NAME. THREADS also puts it in the target threaded_tests and the label threads, which run under TSan.
add_custom_target(threaded_tests)
function(reversi_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg THREADS "" "SOURCES;USES;LINKS")
  reversi_module_targets(uses ${arg_USES})
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${uses} ${arg_LINKS} test_support GTest::gmock GTest::gtest_main)
  add_dependencies(tests test_${name})
  target_precompile_headers(test_${name} REUSE_FROM no_tests)
  set(label ${name})
  if(arg_THREADS)
    add_dependencies(threaded_tests test_${name})
    set(label threads)
  endif()
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${label} TIMEOUT 300)
endfunction()

# reversi_program_test(NAME ...) is reversi_test for tests that run the program or link the library.
function(reversi_program_test name)
  reversi_test(${name} ${ARGN})
  add_dependencies(test_${name} reversi${REVERSI_SUFFIX}_program reversi${REVERSI_SUFFIX} reversi${REVERSI_SUFFIX}-static)
endfunction()

reversi_program_test(check USES check LINKS nlohmann_json::nlohmann_json SOURCES check/checking.cpp check/command_test.cpp
                     check/compare_test.cpp check/mutants_test.cpp check/programs_test.cpp check/source_test.cpp)
reversi_test(rules SOURCES rules/capture_test.cpp rules/position_test.cpp USES rules)
reversi_test(text SOURCES text/board_reader_test.cpp text/text_test.cpp)
reversi_program_test(skeleton USES skeleton
  SOURCES skeleton/c_programs_test.cpp skeleton/functions_test.cpp skeleton/preconditions_test.cpp)
reversi_test(replaced SOURCES skeleton/postconditions_test.cpp USES skeleton)
reversi_program_test(main_job SOURCES batch/batch_test.cpp cli/main_job_test.cpp USES batch)
reversi_test(search SOURCES search/obf_test.cpp search/parts_test.cpp search/solve_test.cpp USES search)
reversi_test(search_threads THREADS SOURCES search/threads_test.cpp USES search)
reversi_program_test(analysis SOURCES cli/analysis_test.cpp)
reversi_test(game SOURCES game/game_test.cpp game/lookahead_test.cpp game/record_test.cpp game/viewer_test.cpp USES viewer)
reversi_test(match SOURCES game/match_test.cpp USES viewer THREADS)
reversi_program_test(game_commands SOURCES game/commands_test.cpp USES viewer)
reversi_program_test(capi SOURCES capi/contracts_test.cpp capi/interface_test.cpp USES capi)
reversi_test(capi_memory SOURCES capi/memory_test.cpp USES capi)
reversi_test(capi_threads THREADS SOURCES capi/threads_test.cpp USES capi)
reversi_program_test(manual SOURCES docs/manual_test.cpp)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(tools)
