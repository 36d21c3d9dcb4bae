reversi_test(reading SOURCES board_reader_test.cpp text_test.cpp)
