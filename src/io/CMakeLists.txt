reversi_module(io
  SOURCES
    files.cpp
    format.cpp
    interrupt.cpp
    json.cpp
    parallel.cpp
    progress.cpp
    terminal.cpp
  USES text
  LINKS Threads::Threads)

# fmt is compiled once, in format.cpp: the program needs no libfmt, and other files parse only <fmt/core.h>.
get_target_property(fmt_includes fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(reversi${REVERSI_SUFFIX}_io_objects SYSTEM PUBLIC ${fmt_includes})
target_link_libraries(reversi${REVERSI_SUFFIX}_io_objects PRIVATE nlohmann_json::nlohmann_json)
