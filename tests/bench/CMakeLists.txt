add_custom_target(benchmarks)
set(CMAKE_CXX_FLAGS_RELEASE -O2)

# reversi_benchmark(NAME SOURCES file... [USES module...]) builds bench_NAME, which `make bench` runs.
function(reversi_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  reversi_module_targets(uses ${arg_USES})
  add_executable(bench_${name} ${arg_SOURCES})
  target_link_libraries(bench_${name} PRIVATE ${uses} test_support)
  add_dependencies(bench_${name} reversi${REVERSI_SUFFIX}_program)
  add_dependencies(benchmarks bench_${name})
endfunction()

