# What a C linker must add to the static library for all of <reversi/reversi.h>, or for the debug flavour.
set(REVERSI_RUNTIME_LIBRARIES ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER REVERSI_RUNTIME_LIBRARIES INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(APPEND REVERSI_RUNTIME_LIBRARIES pthread)

# Gathers the LIBRARY modules of the current flavour into Reversi::reversi, which is shared, and Reversi::reversi-static.
function(reversi_libraries)
  set(name reversi${REVERSI_SUFFIX})
  get_property(objects GLOBAL PROPERTY ${name}_library_objects)
  add_library(${name} SHARED ${objects})
  add_library(${name}-static STATIC ${objects})
  foreach(target ${name} ${name}-static)
    add_library(Reversi::${target} ALIAS ${target})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${name}
      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()

  set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
  set_target_properties(${name} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    LINK_DEPENDS ${exports})
  target_link_options(${name} PRIVATE "LINKER:--version-script=${exports}")
  target_link_libraries(${name} PRIVATE Threads::Threads)

  foreach(library IN LISTS REVERSI_RUNTIME_LIBRARIES)
    target_link_libraries(${name}-static INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endfunction()
