reversi_module(search LIBRARY
  SOURCES
    lookahead.cpp
  USES rules)
