# A library of objects, so that compiling them does not wait for the modules.
add_library(reversi${REVERSI_SUFFIX}_cli OBJECT
  game/analyze.cpp
  front/answer.cpp
  game/assessment_report.cpp
  checker/check.cpp
  command.cpp
  each_file.cpp
  game/game_input.cpp
  checker/generate.cpp
  game/gtp.cpp
  main.cpp
  game/match_options.cpp
  options.cpp
  game/play.cpp
  game/position_input.cpp
  game/position_report.cpp
  game/replay.cpp
  game/review.cpp
  game/search_limit.cpp
  game/perft.cpp
  game/solution_report.cpp
  game/solve.cpp
)
reversi_module_targets(modules
  batch
  marking
  match
  review
  search
)

# reversi_optional_command(COMMAND MODULE): without one of its libraries, the command only says what to install.
function(reversi_optional_command command module folder)
  if(command IN_LIST REVERSI_LEFT_OUT)
    get_property(packages GLOBAL PROPERTY reversi_packages_for_${command})
    list(JOIN packages ", and " packages)
    configure_file(left_out.cpp.in ${command}_left_out.cpp @ONLY)
    target_sources(reversi${REVERSI_SUFFIX}_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${command}_left_out.cpp)
  else()
    target_sources(reversi${REVERSI_SUFFIX}_cli PRIVATE ${folder}/${command}.cpp)
    target_link_libraries(reversi${REVERSI_SUFFIX}_cli PRIVATE reversi${REVERSI_SUFFIX}_${module})
  endif()
endfunction()
reversi_optional_command(mark gradebook marking)
reversi_optional_command(watch viewer game)

target_link_libraries(reversi${REVERSI_SUFFIX}_cli PRIVATE ${modules} CLI11::CLI11)
target_compile_definitions(reversi${REVERSI_SUFFIX}_cli PRIVATE REVERSI_VERSION_TEXT="${PROJECT_VERSION}")
set_target_properties(reversi${REVERSI_SUFFIX}_cli PROPERTIES OPTIMIZE_DEPENDENCIES ON)
reversi_share_headers(reversi${REVERSI_SUFFIX}_cli)
add_executable(reversi${REVERSI_SUFFIX}_program)
target_link_libraries(reversi${REVERSI_SUFFIX}_program PRIVATE reversi${REVERSI_SUFFIX}_cli)
set_target_properties(reversi${REVERSI_SUFFIX}_program PROPERTIES
  OUTPUT_NAME reversi${REVERSI_SUFFIX}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Optimising CLI11 triples this file's build time and gains nothing.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS "-O0;-g0" SKIP_PRECOMPILE_HEADERS ON)
reversi_link_runtime_statically(reversi${REVERSI_SUFFIX}_program)
