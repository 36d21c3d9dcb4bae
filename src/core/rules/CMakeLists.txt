reversi_module(rules LIBRARY
  SOURCES
    capture_kernel.cpp
    most_captures.cpp
    position.cpp
  USES contract)
# Optimising its unrolled loops with the sanitizers' checks in them takes a minute.
if(REVERSI_SANITIZE)
  set_property(SOURCE capture_kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
