reversi_program_test(main_job SOURCES batch_test.cpp main_job_test.cpp USES batch)
