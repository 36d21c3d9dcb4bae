reversi_test(rules SOURCES capture_test.cpp position_test.cpp USES rules)
