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
    add_library(Reversi::${public_name}${kind} ALIAS ${target})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${target} PROPERTIES
      EXPORT_NAME ${public_name}${kind}
      OUTPUT_NAME ${name}
      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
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
