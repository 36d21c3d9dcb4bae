reversi_program_test(launch USES launch SOURCES sandbox_test.cpp)
