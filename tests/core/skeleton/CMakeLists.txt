reversi_program_test(skeleton USES skeleton
  SOURCES c_programs_test.cpp functions_test.cpp legacy_test.cpp preconditions_test.cpp)
reversi_test(replaced SOURCES postconditions_test.cpp USES skeleton)

if(NOT checker IN_LIST REVERSI_PROGRAMS)
  return()
endif()

# The nine functions with faults that the environment switches on, in a test and in copies of the programs.
set(original ${PROJECT_SOURCE_DIR}/src/core/skeleton/reversi.cpp)
add_custom_command(OUTPUT faulty_skeleton.cc DEPENDS ${original} faults.tsv plant_faults.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${original} -DFAULTS=${CMAKE_CURRENT_SOURCE_DIR}/faults.tsv
          -DOUTPUT=faulty_skeleton.cc -P ${CMAKE_CURRENT_SOURCE_DIR}/plant_faults.cmake VERBATIM)
add_library(faulty_skeleton OBJECT faulty_skeleton.cc)
target_link_libraries(faulty_skeleton PUBLIC reversi${REVERSI_SUFFIX}_skeleton)
set_target_properties(faulty_skeleton PROPERTIES UNITY_BUILD OFF)

foreach(program front checker)
  add_executable(faulty_${program})
  target_link_libraries(faulty_${program} PRIVATE faulty_skeleton reversi${REVERSI_SUFFIX}_${program}_main_objects)
endforeach()
set_target_properties(faulty_checker PROPERTIES OUTPUT_NAME reversi${REVERSI_SUFFIX}-checker)

reversi_test(faults SOURCES faults_test.cpp LINKS faulty_skeleton)
add_dependencies(test_faults faulty_front faulty_checker)
set_source_files_properties(faults_test.cpp PROPERTIES COMPILE_DEFINITIONS FAULTY_PROGRAM="$<TARGET_FILE:faulty_front>")
