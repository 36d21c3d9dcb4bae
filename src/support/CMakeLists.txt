if(APPLE)
  set(system_file io/system_macos.cpp)
else()
  set(system_file io/system_linux.cpp)
endif()

# All that the main job needs.
reversi_module(io
  SOURCES io/files.cpp io/interrupt.cpp io/json.cpp io/output.cpp ${system_file} io/terminal.cpp
  USES reading
  LINKS nlohmann_json::nlohmann_json)
# The JSON library takes as long to compile as the rest together, so it gets a core of its own.
set_source_files_properties(io/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT TARGET fmt::headers)
  return()
endif()

reversi_module(text SOURCES text/decode.cpp text/format.cpp text/json_value.cpp text/shell.cpp USES io LINKS fmt::headers)

reversi_module(jobs SOURCES jobs/parallel.cpp jobs/progress.cpp USES text LINKS Threads::Threads)

reversi_module(launch
  SOURCES
    launch/child.cpp
    launch/confinement_absent.cpp
    launch/guardian.cpp
    launch/launch.cpp
    launch/meter.cpp
    launch/partner.cpp
    launch/pool.cpp
    launch/process.cpp
    launch/programs.cpp
    launch/sandbox.cpp
    launch/scratch.cpp
  USES jobs)
set_source_files_properties(launch/confinement_absent.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# libseccomp is under the LGPL, so only the programs that use this module hold it. Its objects stand first on their
# link line, and confinement_absent.cpp is then never pulled.
if(TARGET seccomp::seccomp)
  reversi_module(sandbox SOURCES sandbox/confinement_linux.cpp sandbox/filter.cpp USES launch LINKS seccomp::seccomp)
  target_link_libraries(reversi${REVERSI_SUFFIX}_sandbox INTERFACE $<TARGET_OBJECTS:reversi${REVERSI_SUFFIX}_sandbox_objects>)
else()
  add_library(reversi${REVERSI_SUFFIX}_sandbox ALIAS reversi${REVERSI_SUFFIX}_launch)
endif()
