reversi_program_test(analysis SOURCES analysis_test.cpp review_test.cpp USES review)
