reversi_test(viewer SOURCES gtp_test.cpp viewer_test.cpp USES viewer)
reversi_test(game_files SOURCES game_reader_test.cpp positions_test.cpp transcript_test.cpp wthor_test.cpp
  USES game_files)
reversi_test(match SOURCES match_test.cpp USES viewer THREADS)
reversi_program_test(game_commands SOURCES commands_test.cpp opponents_test.cpp read_back_test.cpp USES viewer)

add_subdirectory(analysis)
add_subdirectory(history)
add_subdirectory(search)
