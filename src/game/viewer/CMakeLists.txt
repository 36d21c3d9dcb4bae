reversi_module(viewer
  SOURCES
    board_view.cpp
    layout.cpp
    panel_view.cpp
    record.cpp
    screen.cpp
    search_thread.cpp
    update.cpp
    view.cpp
    watch.cpp
    terminal_screen.cpp # Last, so that the macros of <curses.h> reach no other file.
  USES match game_files
  LINKS ncursesw::ncursesw)
