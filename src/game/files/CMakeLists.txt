reversi_module(game_files
  SOURCES
    foreign_format.cpp
    game_lines.cpp
    game_reader.cpp
    game_text.cpp
    ggf.cpp
    json_game.cpp
    line_cursor.cpp
    obf.cpp
    pgn.cpp
    position_forms.cpp
    position_reader.cpp
    replay.cpp
    replayer.cpp
    transcript.cpp
    words.cpp
  USES bulk game jobs)
