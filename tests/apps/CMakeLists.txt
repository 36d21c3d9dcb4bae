reversi_program_test(apps SOURCES files_test.cpp)
