add_custom_target(fuzzers)
add_compile_options(-O1)

# reversi_fuzzer(NAME [USES module...]) builds NAME.cpp, which defines LLVMFuzzerTestOneInput, twice: with libFuzzer as
# fuzz_NAME where REVERSI_FUZZ is on, and everywhere as a test that replays the inputs kept in corpus/NAME.
function(reversi_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  reversi_module_targets(uses ${arg_USES})
  add_library(fuzz_${name}_target OBJECT ${name}.cpp)
  target_link_libraries(fuzz_${name}_target PUBLIC ${uses} test_support)

  add_executable(replay_${name})
  target_link_libraries(replay_${name} PRIVATE fuzz_${name}_target fuzz_replay)
  add_dependencies(tests replay_${name})
  add_test(NAME fuzz.${name} COMMAND replay_${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})

  if(REVERSI_FUZZ)
    target_compile_options(fuzz_${name}_target PRIVATE -fsanitize=fuzzer-no-link)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_target)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endif()
endfunction()

add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PUBLIC test_support reversi${REVERSI_SUFFIX}_text)

reversi_fuzzer(positions USES game_files)
reversi_fuzzer(comparison USES check)
reversi_fuzzer(games USES game_files)
reversi_fuzzer(gtp USES gtp)
reversi_fuzzer(boards USES bulk)
reversi_fuzzer(engines USES batch)
reversi_fuzzer(download USES gradebook)
