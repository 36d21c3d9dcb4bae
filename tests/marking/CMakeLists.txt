reversi_program_test(marking USES scoring LINKS test_checking
  SOURCES blame_test.cpp cause_test.cpp repair_test.cpp score_test.cpp source_test.cpp submission_test.cpp)

add_subdirectory(gradebook)
add_subdirectory(intake)
