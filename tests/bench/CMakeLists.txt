add_custom_target(benchmarks)
add_compile_options(-O2)

# reversi_benchmark(NAME SOURCES file... [USES module...]) builds bench_NAME, which `make bench` runs.
function(reversi_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  reversi_module_targets(uses ${arg_USES})
  add_executable(bench_${name} ${arg_SOURCES})
  target_link_libraries(bench_${name} PRIVATE ${uses} test_support)
  add_dependencies(bench_${name} ${programs})
  add_dependencies(benchmarks bench_${name})
endfunction()

# The baseline and the legacy program are both built with cc -O2. The baseline's assertions are off, in its favour.
add_executable(plain_solution plain.c)
target_compile_definitions(plain_solution PRIVATE NDEBUG)
add_executable(legacy_solution ${PROJECT_SOURCE_DIR}/docs/examples/legacy.c)
target_link_libraries(legacy_solution PRIVATE reversi${REVERSI_SUFFIX}-static)
reversi_benchmark(main_job SOURCES main_job.cpp)
target_compile_definitions(bench_main_job PRIVATE
  PLAIN_SOLUTION="$<TARGET_FILE:plain_solution>" LEGACY_SOLUTION="$<TARGET_FILE:legacy_solution>")
add_dependencies(bench_main_job plain_solution legacy_solution)
reversi_benchmark(analysis SOURCES analysis.cpp USES game)
reversi_benchmark(causes SOURCES causes.cpp USES scoring)
reversi_benchmark(check SOURCES check.cpp)
reversi_benchmark(lines SOURCES lines.cpp USES scoring)
reversi_benchmark(lookahead SOURCES lookahead.cpp USES search)
reversi_benchmark(mark SOURCES mark.cpp USES scoring)
reversi_benchmark(strength SOURCES strength.cpp USES match)
