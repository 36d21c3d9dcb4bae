reversi_module(match SOURCES match.cpp tally.cpp USES game io)
