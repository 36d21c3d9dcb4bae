reversi_module(rules LIBRARY SOURCES position.cpp most_captures.cpp USES contract)
