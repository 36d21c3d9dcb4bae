reversi_module(match SOURCES match.cpp referee.cpp tally.cpp USES gtp)
