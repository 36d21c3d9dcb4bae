reversi_module(game LIBRARY
  SOURCES
    game.cpp
    players.cpp
  USES search)
