reversi_program_test(launch USES sandbox SOURCES sandbox_test.cpp)
