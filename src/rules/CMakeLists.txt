reversi_module(rules LIBRARY
  SOURCES
    capture_kernel.cpp
    most_captures.cpp
    position.cpp
  USES contract)
# Its vectors pass only between functions that are always inlined, so how they would be passed does not matter.
set_source_files_properties(capture_kernel.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
# Optimising its unrolled loops with the sanitizers' checks in them takes a minute.
if(REVERSI_SANITIZE)
  set_property(SOURCE capture_kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
