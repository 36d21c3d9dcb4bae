reversi_program_test(portable USES marking SOURCES files_test.cpp pairs_test.cpp)
