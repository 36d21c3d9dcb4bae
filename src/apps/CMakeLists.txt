reversi_module(common SOURCES common/each_file.cpp common/programs.cpp USES io)
reversi_program(front SOURCES front/answer.cpp front/arguments.cpp front/main.cpp USES batch common)

foreach(program IN LISTS REVERSI_ALL_PROGRAMS)
  if(program IN_LIST REVERSI_WITHOUT)
    reversi_remove_program(${program})
  elseif(NOT program IN_LIST REVERSI_PROGRAMS)
    reversi_build_on_demand(${program})
  endif()
endforeach()
if(NOT REVERSI_PROGRAMS)
  return()
endif()

reversi_module(parser SOURCES parser/command.cpp parser/options.cpp USES common text LINKS CLI11::CLI11)
# Optimising CLI11 triples this module's build time and gains nothing.
target_compile_options(reversi${REVERSI_SUFFIX}_parser_objects PRIVATE -O0 -g0)

if(TARGET reversi${REVERSI_SUFFIX}_checker)
  reversi_module(check_command SOURCES checker/check.cpp USES checker parser)
endif()
if(checker IN_LIST REVERSI_PROGRAMS)
  reversi_program(checker SOURCES checker/generate.cpp checker/main.cpp USES check_command)
endif()

if(marking IN_LIST REVERSI_PROGRAMS)
  reversi_program(marking SOURCES marking/check.cpp marking/main.cpp marking/mark.cpp USES check_command gradebook)
endif()

if(game IN_LIST REVERSI_PROGRAMS)
  reversi_program(game
    SOURCES
      game/analyze.cpp
      game/assessment_report.cpp
      game/game_input.cpp
      game/gtp.cpp
      game/main.cpp
      game/match_options.cpp
      game/opening.cpp
      game/perft.cpp
      game/play.cpp
      game/position_input.cpp
      game/position_report.cpp
      game/replay.cpp
      game/review.cpp
      game/search_limit.cpp
      game/solution_report.cpp
      game/solve.cpp
      game/watch.cpp
    USES parser review viewer)
endif()
