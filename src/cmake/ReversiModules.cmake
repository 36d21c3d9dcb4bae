# A module is one or a few folders of src, and links only the modules that it names. So the linker refuses a lower layer
# that calls a higher one. REVERSI_SUFFIX picks the flavour: "-debug" aborts on a broken contract, "" falls back.

# reversi_module(NAME [LIBRARY] SOURCES file... [USES module...] [LINKS target...] [C_LINKABLE file...])
#
# LIBRARY puts the module's objects into libreversi. C_LINKABLE sources are those that a C program pulls from the
# static library: they must not need the C++ runtime, so they neither throw nor allocate.
function(reversi_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg LIBRARY "" "SOURCES;USES;LINKS;C_LINKABLE")
  set(target reversi${REVERSI_SUFFIX}_${name})
  reversi_module_targets(uses ${arg_USES})
  # A module is built only for what uses it.
  add_library(${target} STATIC EXCLUDE_FROM_ALL)
  if(arg_SOURCES)
    reversi_objects(${target}_objects ${arg_SOURCES})
  endif()
  if(arg_C_LINKABLE)
    reversi_objects(${target}_for_c ${arg_C_LINKABLE})
    target_compile_options(${target}_for_c PRIVATE -fno-exceptions)
  endif()
endfunction()

# For reversi_module(), whose variables it reads.
function(reversi_objects objects)
  add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  # Compiling a module need not wait for those that it uses.
  set_target_properties(${objects} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  target_include_directories(${objects} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${objects} PUBLIC $<IF:$<BOOL:${REVERSI_SUFFIX}>,-UNDEBUG,-DNDEBUG>)
  target_compile_definitions(${objects} PRIVATE REVERSI_RELEASE="${PROJECT_VERSION}")
  target_link_libraries(${objects} PUBLIC ${uses} ${arg_LINKS})
  # libFuzzer's counters would slow the other modules' tests severalfold, and guide no fuzzer.
  if(REVERSI_FUZZ AND name MATCHES "^(rules|printing|reading|skeleton|bulk|batch|check|intake|game_files|gradebook|gtp)$")
    target_compile_options(${objects} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  target_link_libraries(${target} PUBLIC ${objects})
  if(arg_LIBRARY)
    set_property(GLOBAL APPEND PROPERTY reversi${REVERSI_SUFFIX}_library_objects $<TARGET_OBJECTS:${objects}>)
  endif()
endfunction()

# Fills in `template`, a header that carries the text of the files in ARGN, for the module `name`.
function(reversi_embed name template)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME variable)
    string(MAKE_C_IDENTIFIER ${variable} variable)
    file(READ ${file} ${variable})
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  cmake_path(GET template STEM header)
  configure_file(${template} ${header}.h @ONLY)
  target_include_directories(reversi${REVERSI_SUFFIX}_${name}_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# Turns module names into the target names of the current flavour.
function(reversi_module_targets result)
  list(TRANSFORM ARGN PREPEND reversi${REVERSI_SUFFIX}_)
  set(${result} ${ARGN} PARENT_SCOPE)
endfunction()
