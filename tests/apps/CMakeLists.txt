reversi_program_test(apps SOURCES files_test.cpp hand_over_test.cpp USES capi text)
