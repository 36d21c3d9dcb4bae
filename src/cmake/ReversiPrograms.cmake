# The executables. `reversi` starts the others from its own folder, in the build as in an installation.

# Sets `file` to the name of the program's file in the current flavour.
macro(reversi_name_file program)
  string(REPLACE -front "" file reversi${REVERSI_SUFFIX}-${program})
endmacro()

# reversi_program(NAME SOURCES file... USES module...) makes the target reversi_NAME_program.
function(reversi_program name)
  reversi_module(${name}_main ${ARGN})
  set(target reversi${REVERSI_SUFFIX}_${name}_program)
  reversi_name_file(${name})
  add_executable(${target})
  target_link_libraries(${target} PRIVATE reversi${REVERSI_SUFFIX}_${name}_main_objects)
  reversi_link_runtime_statically(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY ${REVERSI_OUTPUT_DIR}/linked)
  # It takes its place in one step, so that a build that fails or is interrupted leaves what was there.
  add_custom_command(TARGET ${target} POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy linked/${file} linked/${file}.new
    COMMAND ${CMAKE_COMMAND} -E rename linked/${file}.new ${file})
  set_property(GLOBAL APPEND PROPERTY reversi_programs ${target})
endfunction()

# Removes what an earlier configuration left of a program, which `reversi` would go on starting.
function(reversi_remove_program name)
  reversi_name_file(${name})
  file(REMOVE ${PROJECT_BINARY_DIR}/linked/${file} ${PROJECT_BINARY_DIR}/${file})
endfunction()

# In the place of a program that is not configured, puts a script that builds it and then runs it. One that was built
# earlier stays until a source changes.
function(reversi_build_on_demand name)
  reversi_name_file(${name})
  set(linked ${PROJECT_BINARY_DIR}/linked/${file})
  if(EXISTS ${linked})
    execute_process(COMMAND find CMakeLists.txt include src -newer ${linked} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    OUTPUT_VARIABLE changed)
    if(NOT changed)
      return()
    endif()
  endif()
  reversi_remove_program(${name})
  set(others ${REVERSI_ALL_PROGRAMS})
  list(REMOVE_ITEM others ${name})
  list(JOIN others "\\;" others_escaped)
  # The scripts name no absolute path, so that a checkout which has been copied or renamed builds where it is.
  file(REAL_PATH ${PROJECT_SOURCE_DIR} source)
  file(REAL_PATH ${PROJECT_BINARY_DIR} build)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${build})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/on_demand.cmake.in ${PROJECT_BINARY_DIR}/on_demand/${file}.cmake @ONLY)
  # Sources that came by way of Windows have CRLF line ends and no permission to run.
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/on_demand.sh ${PROJECT_BINARY_DIR}/${file} @ONLY NEWLINE_STYLE UNIX
                 FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()
