if(APPLE)
  set(system_file system_macos.cpp)
else()
  set(system_file system_linux.cpp)
endif()

reversi_module(io
  SOURCES
    files.cpp
    format.cpp
    interrupt.cpp
    json.cpp
    json_value.cpp
    output.cpp
    parallel.cpp
    programs.cpp
    progress.cpp
    shell.cpp
    ${system_file}
    terminal.cpp
  HOT format.cpp json.cpp
  USES reading
  LINKS fmt::headers Threads::Threads)

target_link_libraries(reversi${REVERSI_SUFFIX}_io_objects PRIVATE nlohmann_json::nlohmann_json)
