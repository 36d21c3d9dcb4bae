reversi_module(printing LIBRARY
  C_LINKABLE
    glyph.cpp
  SOURCES
    board_text.cpp
    notation.cpp
    report.cpp
    visible.cpp
  USES platform rules)
