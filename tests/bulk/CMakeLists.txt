reversi_test(bulk SOURCES bitboard_test.cpp capture_kernel_test.cpp plain_board_test.cpp USES bulk)
