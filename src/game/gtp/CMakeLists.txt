reversi_module(gtp
  SOURCES
    external_engine.cpp
    session.cpp
    syntax.cpp
    time_control.cpp
  USES game_files launch)
