if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
  add_compile_options(-march=x86-64-v3)
endif()

add_library(self_play STATIC self_play.cpp)
target_link_libraries(self_play PUBLIC reversi${REVERSI_SUFFIX}_search reversi${REVERSI_SUFFIX}_jobs)

# The target `name` writes `file` under src/game/search. The old file stays until the new one is complete.
function(reversi_trainer name file program)
  add_executable(${program} ${program}.cpp ${ARGN})
  target_link_libraries(${program} PRIVATE self_play)
  add_custom_target(${name}
    COMMAND ${program} > ${name}.txt
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${name}.txt ${PROJECT_SOURCE_DIR}/src/game/search/${file}
    USES_TERMINAL)
endfunction()

reversi_trainer(weights evaluation/weights.inc train_weights learner.cpp)
reversi_trainer(probe_errors midgame/probe_errors.inc fit_probcut)
