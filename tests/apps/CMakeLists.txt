reversi_program_test(apps USES marking SOURCES files_test.cpp)
