# Each folder of src is one target that links only the folders below it.
# REVERSI_SUFFIX picks the flavour: "-debug" aborts on a broken contract, "" falls back.

# reversi_module(NAME [LIBRARY] SOURCES file... [USES module...] [LINKS target...] [C_LINKABLE file...] [HOT path...])
#
# LIBRARY puts the module's objects into libreversi. C_LINKABLE sources are those that a C program pulls from the
# static library: they must not need the C++ runtime, so they neither throw nor allocate. In a cold folder, HOT names
# the files or subfolders among SOURCES that keep full optimisation.
function(reversi_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg LIBRARY "" "SOURCES;USES;LINKS;C_LINKABLE;HOT")
  set(target reversi${REVERSI_SUFFIX}_${name})
  reversi_module_targets(uses ${arg_USES})
  if(arg_HOT)
    list(JOIN arg_HOT "|" paths)
    set(hot ${arg_SOURCES})
    list(FILTER hot INCLUDE REGEX "^(${paths})")
    list(REMOVE_ITEM arg_SOURCES ${hot})
    reversi_join(hot "${REVERSI_HOT_FLAGS}")
  endif()
  set(c_linkable ${arg_C_LINKABLE})
  reversi_join(c_linkable -fno-exceptions)

  # A module is built only for what uses it, which a command that is left out does not.
  add_library(${target}_objects OBJECT EXCLUDE_FROM_ALL ${hot} ${arg_SOURCES} ${c_linkable})
  # Compiling a folder need not wait for the folders that it uses.
  set_target_properties(${target}_objects PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  target_include_directories(${target}_objects PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_compile_options(${target}_objects PUBLIC $<IF:$<BOOL:${REVERSI_SUFFIX}>,-UNDEBUG,-DNDEBUG>)
  target_link_libraries(${target}_objects PUBLIC ${uses} ${arg_LINKS})
  # libFuzzer's counters would slow the other modules' tests severalfold, and guide no fuzzer.
  if(REVERSI_FUZZ AND name MATCHES "^(rules|printing|reading|skeleton|batch|check|intake|marking|game_files|gradebook|gtp)$")
    target_compile_options(${target}_objects PRIVATE -fsanitize=fuzzer-no-link)
  endif()

  reversi_share_headers(${target}_objects)

  add_library(${target} STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(${target} PUBLIC ${target}_objects)
  if(arg_LIBRARY)
    set_property(GLOBAL APPEND PROPERTY reversi${REVERSI_SUFFIX}_library_objects $<TARGET_OBJECTS:${target}_objects>)
  endif()
endfunction()

# Compiles the files in the variable `files` with `options`. CMake joins no file that has options of its own, so this
# joins them, and leaves the joined file in the variable.
function(reversi_join files options)
  list(LENGTH ${files} count)
  if(CMAKE_UNITY_BUILD AND count GREATER 1)
    list(TRANSFORM ${files} REPLACE ".+" "#include \"${CMAKE_CURRENT_SOURCE_DIR}/\\0\"\n")
    string(CONCAT includes ${${files}})
    set(${files} ${CMAKE_CURRENT_BINARY_DIR}/Unity/${files}.cxx)
    file(CONFIGURE OUTPUT ${${files}} CONTENT "${includes}" @ONLY)
    set(${files} ${${files}} PARENT_SCOPE)
  endif()
  set_source_files_properties(${${files}} PROPERTIES COMPILE_OPTIONS "${options}" SKIP_UNITY_BUILD_INCLUSION ON
                              SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# From here on, folders start from these headers, compiled once. That saves g++ about a second for each. It would compile
# a file with their options in place of its own, so this is for cold code alone.
function(reversi_precompile_headers)
  if(REVERSI_COLD_FLAGS STREQUAL -Og AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # By default it spends a tenth of its time on freeing memory that it is about to give up anyway.
    add_compile_options(--param=ggc-min-heapsize=524288)
    file(CONFIGURE OUTPUT headers.cpp CONTENT "")
    add_library(reversi_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
    set_target_properties(reversi_headers PROPERTIES UNITY_BUILD OFF)
    target_compile_options(reversi_headers PRIVATE -DNDEBUG)
    target_link_libraries(reversi_headers PRIVATE Threads::Threads)
    target_precompile_headers(reversi_headers PRIVATE ${ARGN})
  endif()
endfunction()

function(reversi_share_headers target)
  if(TARGET reversi_headers)
    target_precompile_headers(${target} REUSE_FROM reversi_headers)
  endif()
endfunction()

# Turns module names into the target names of the current flavour.
function(reversi_module_targets result)
  list(TRANSFORM ARGN PREPEND reversi${REVERSI_SUFFIX}_)
  set(${result} ${ARGN} PARENT_SCOPE)
endfunction()
