reversi_program_test(marking USES marking LINKS test_checking
  SOURCES repair_test.cpp score_test.cpp source_test.cpp submission_test.cpp)
