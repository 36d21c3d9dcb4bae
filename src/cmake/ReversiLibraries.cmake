# A generator with several configurations adds a subfolder for each, unless the path holds a generator expression.
set(REVERSI_OUTPUT_DIR ${PROJECT_BINARY_DIR}$<0:>)

# Gathers the LIBRARY modules into the current flavour's shared and static library. Users know them as
# Reversi::reversi-release or Reversi::reversi-debug, and the same with -static.
function(reversi_libraries)
  set(name reversi${REVERSI_SUFFIX})
  get_property(objects GLOBAL PROPERTY ${name}_library_objects)
  add_library(${name} SHARED ${objects})
  add_library(${name}-static STATIC ${objects})
  set(public_name reversi-release)
  if(REVERSI_SUFFIX)
    set(public_name ${name})
  endif()
  foreach(kind "" -static)
    set(target ${name}${kind})
    # An enclosing project always gets the static library, because it would install its programs without our shared one.
    add_library(Reversi::${public_name}${kind} ALIAS ${name}-static)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${target} PROPERTIES
      EXPORT_NAME ${public_name}${kind}
      OUTPUT_NAME ${name}
      ARCHIVE_OUTPUT_DIRECTORY ${REVERSI_OUTPUT_DIR}
      LIBRARY_OUTPUT_DIRECTORY ${REVERSI_OUTPUT_DIR}
      RUNTIME_OUTPUT_DIRECTORY ${REVERSI_OUTPUT_DIR})
  endforeach()

  set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  reversi_limit_exports(${name})
  target_link_libraries(${name} PRIVATE Iconv::Iconv Threads::Threads)

  if(NOT Iconv_IS_BUILT_IN)
    target_link_libraries(${name}-static INTERFACE $<BUILD_INTERFACE:Iconv::Iconv> $<INSTALL_INTERFACE:iconv>)
  endif()
  foreach(library IN LISTS REVERSI_RUNTIME_LIBRARIES)
    target_link_libraries(${name}-static INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endfunction()
