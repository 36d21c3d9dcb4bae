reversi_test(game SOURCES game_test.cpp lookahead_test.cpp USES game)
