reversi_test(reading SOURCES board_reader_test.cpp damage_test.cpp text_test.cpp)
