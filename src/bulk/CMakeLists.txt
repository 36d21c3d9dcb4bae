reversi_module(bulk LIBRARY SOURCES capture_kernel.cpp plain_board.cpp report_text.cpp report_writer.cpp USES reading)

# Optimising the kernel's unrolled loops with the sanitizers' checks in them takes a minute.
if(REVERSI_SANITIZE)
  set_property(SOURCE capture_kernel.cpp APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
