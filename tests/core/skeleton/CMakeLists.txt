reversi_program_test(skeleton USES skeleton SOURCES c_programs_test.cpp functions_test.cpp preconditions_test.cpp)
reversi_test(replaced SOURCES postconditions_test.cpp USES skeleton)

# The nine functions with faults that the environment switches on, in a test and in a copy of the program.
set(original ${PROJECT_SOURCE_DIR}/src/core/skeleton/reversi.cpp)
add_custom_command(OUTPUT faulty_skeleton.cc DEPENDS ${original} faults.tsv plant_faults.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${original} -DFAULTS=${CMAKE_CURRENT_SOURCE_DIR}/faults.tsv
          -DOUTPUT=faulty_skeleton.cc -P ${CMAKE_CURRENT_SOURCE_DIR}/plant_faults.cmake VERBATIM)
add_library(faulty_skeleton OBJECT faulty_skeleton.cc)
target_link_libraries(faulty_skeleton PUBLIC reversi${REVERSI_SUFFIX}_skeleton)
set_target_properties(faulty_skeleton PROPERTIES UNITY_BUILD OFF)

add_executable(faulty_program)
target_link_libraries(faulty_program PRIVATE faulty_skeleton reversi${REVERSI_SUFFIX}_cli)

reversi_test(faults SOURCES faults_test.cpp LINKS faulty_skeleton)
add_dependencies(test_faults faulty_program)
set_source_files_properties(faults_test.cpp PROPERTIES COMPILE_DEFINITIONS FAULTY_PROGRAM="$<TARGET_FILE:faulty_program>")
