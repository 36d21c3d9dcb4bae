reversi_program_test(checker USES checker LINKS test_checking
  SOURCES command_test.cpp compare_test.cpp faulty_core_test.cpp moves_test.cpp mutants_test.cpp pairs_test.cpp
          programs_test.cpp usage_test.cpp)

# Copies of the programs, with the nine functions into which faults are planted.
foreach(program front checker)
  add_executable(faulty_${program})
  target_link_libraries(faulty_${program} PRIVATE faulty_skeleton reversi${REVERSI_SUFFIX}_${program}_main_objects)
endforeach()
set_target_properties(faulty_checker PROPERTIES OUTPUT_NAME reversi${REVERSI_SUFFIX}-checker)
add_dependencies(test_checker faulty_front faulty_checker)
target_compile_definitions(test_checker PRIVATE FAULTY_PROGRAM="$<TARGET_FILE:faulty_front>")
