reversi_module(reading LIBRARY
  C_LINKABLE
    board_reader.cpp
    board_syntax.cpp
    byte_source.cpp
    diagnostic.cpp
    line_reader.cpp
    plain_board.cpp
  SOURCES
    notation_syntax.cpp
    utf16.cpp
  USES printing
  LINKS Iconv::Iconv)
