reversi_module(capi LIBRARY
  C_LINKABLE
    library.cpp
  SOURCES
    boundary.cpp
    game.cpp
    position.cpp
    print.cpp
    reader.cpp
    search.cpp
  USES bulk game)
