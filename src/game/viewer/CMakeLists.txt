if(NOT watch IN_LIST REVERSI_LEFT_OUT)
  set(terminal_files watch.cpp terminal_screen.cpp)
endif()

reversi_module(viewer
  SOURCES
    board_view.cpp
    layout.cpp
    panel_view.cpp
    screen.cpp
    thinker.cpp
    update.cpp
    view.cpp
    ${terminal_files} # Last, so that the macros of <curses.h> reach no other file.
  USES match game_files)
target_link_libraries(reversi${REVERSI_SUFFIX}_viewer_objects PRIVATE $<TARGET_NAME_IF_EXISTS:ncursesw::ncursesw>)
