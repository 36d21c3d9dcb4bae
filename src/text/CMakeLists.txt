reversi_module(text LIBRARY
  C_LINKABLE
    board_reader.cpp
    board_syntax.cpp
    byte_source.cpp
    diagnostic.cpp
    glyph.cpp
    line_reader.cpp
    plain_board.cpp
    report.cpp
    utf16.cpp
  SOURCES
    board_text.cpp
    notation.cpp
    obf.cpp
    problem_reader.cpp
    visible.cpp
  USES rules)
