reversi_module(record
  SOURCES
    game_lines.cpp
    game_text.cpp
    json_record.cpp
    replay.cpp
    transcript.cpp
  USES game io)
target_link_libraries(reversi${REVERSI_SUFFIX}_record_objects PRIVATE nlohmann_json::nlohmann_json)
