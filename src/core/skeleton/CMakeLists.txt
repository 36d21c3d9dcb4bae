# The nine functions are an object of their own in each layout, so that a program pulls only the one that it uses.
# Their walks mostly end at once, so the pointers that g++ would prepare for each cost more than they save.
set(options "-fno-exceptions;$<$<CXX_COMPILER_ID:GNU>:-fno-ivopts;-fpeel-loops>")
set(wide reversi.cpp)
reversi_join(wide "${options}")
set(narrow narrow.cpp)
reversi_join(narrow "${options}")

reversi_module(skeleton LIBRARY SOURCES ${wide} ${narrow} C_LINKABLE streams.cpp USES reading)
