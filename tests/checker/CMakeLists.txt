reversi_program_test(checker USES checker LINKS test_checking
  SOURCES command_test.cpp compare_test.cpp faulty_core_test.cpp moves_test.cpp mutants_test.cpp pairs_test.cpp
          programs_test.cpp usage_test.cpp)

# This is a copy of `reversi` with faults planted in its nine functions. It lies beside the sound checker and starts it.
add_executable(faulty_front)
target_link_libraries(faulty_front PRIVATE faulty_skeleton reversi${REVERSI_SUFFIX}_front_main_objects)
set_target_properties(faulty_front PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(test_checker faulty_front)
target_compile_definitions(test_checker PRIVATE FAULTY_PROGRAM="$<TARGET_FILE:faulty_front>")
