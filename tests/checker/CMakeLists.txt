reversi_program_test(checker USES checker LINKS test_checking
  SOURCES command_test.cpp compare_test.cpp moves_test.cpp mutants_test.cpp pairs_test.cpp programs_test.cpp usage_test.cpp)
