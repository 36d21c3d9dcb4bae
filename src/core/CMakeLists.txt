reversi_module(platform LIBRARY C_LINKABLE platform/c_library.cpp)

reversi_module(contract LIBRARY C_LINKABLE contract/violation.cpp LINKS Microsoft.GSL::GSL)

reversi_module(rules LIBRARY
  SOURCES
    rules/most_captures.cpp
    rules/position.cpp
  USES contract)
# A C program pulls single objects of the rules.
set_target_properties(reversi${REVERSI_SUFFIX}_rules_objects PROPERTIES UNITY_BUILD OFF)

reversi_module(printing LIBRARY
  C_LINKABLE
    printing/glyph.cpp
  SOURCES
    printing/board_text.cpp
    printing/notation.cpp
    printing/visible.cpp
  USES platform rules)

reversi_module(reading LIBRARY
  C_LINKABLE
    reading/board_reader.cpp
    reading/board_syntax.cpp
    reading/byte_source.cpp
    reading/diagnostic.cpp
    reading/line_reader.cpp
    reading/row_widths.cpp
  SOURCES
    reading/utf16.cpp
  USES printing
  LINKS Iconv::Iconv)

reversi_module(skeleton LIBRARY USES reading
  C_LINKABLE skeleton/layouts.cpp skeleton/narrow.cpp skeleton/reversi.cpp skeleton/streams.cpp)
# The nine functions are an object of their own in each layout, so that a program pulls only the one that it uses.
set_target_properties(reversi${REVERSI_SUFFIX}_skeleton_for_c PROPERTIES UNITY_BUILD OFF)
# The library has both layouts, so its own files must not leave the mark that a program's do.
target_compile_definitions(reversi${REVERSI_SUFFIX}_skeleton_for_c PRIVATE REVERSI_BUILDING_LIBRARY)
# Their walks mostly end at once, so the pointers that g++ would prepare for each cost more than they save.
target_compile_options(reversi${REVERSI_SUFFIX}_skeleton_for_c PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-ivopts;-fpeel-loops>")
