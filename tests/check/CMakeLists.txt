reversi_program_test(check USES marking LINKS nlohmann_json::nlohmann_json
  SOURCES checking.cpp command_test.cpp compare_test.cpp moves_test.cpp mutants_test.cpp programs_test.cpp
          repair_test.cpp score_test.cpp source_test.cpp submission_test.cpp)
