add_library(test_support STATIC c_compiler.cpp confinement.cpp input_cases.cpp oracle.cpp paths.cpp problems.cpp
                                process.cpp reference.cpp samples.cpp)
target_include_directories(test_support PUBLIC ..)
target_link_libraries(test_support PUBLIC reversi${REVERSI_SUFFIX}_io)
target_compile_options(test_support PRIVATE -O1)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "REVERSI_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";REVERSI_PROGRAM_PATH=\"${PROJECT_BINARY_DIR}/reversi${REVERSI_SUFFIX}\"")
get_directory_property(instrumentation LINK_OPTIONS)
# The C driver leaves out the part of the sanitizers' runtime that the library's C++ needs.
if(REVERSI_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL Clang)
  list(APPEND instrumentation -fsanitize-link-c++-runtime -lstdc++)
endif()
# The tests and the manual name libstdc++.
if("c++" IN_LIST REVERSI_RUNTIME_LIBRARIES)
  list(APPEND instrumentation -Qunused-arguments -lc++)
endif()
if(NOT Iconv_IS_BUILT_IN)
  cmake_path(GET Iconv_LIBRARY PARENT_PATH folder)
  list(APPEND instrumentation -L${folder} -Wl,-rpath,${folder} -liconv)
endif()
list(JOIN instrumentation " " instrumentation)
set_source_files_properties(c_compiler.cpp PROPERTIES COMPILE_DEFINITIONS
  "C_COMPILER=\"${CMAKE_C_COMPILER}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\";INSTRUMENTATION=\"${instrumentation}\"")

add_library(test_checking STATIC checking.cpp)
target_link_libraries(test_checking PUBLIC GTest::gmock test_support)

# The nine functions, with faults that the environment switches on.
set(original ${PROJECT_SOURCE_DIR}/src/core/skeleton/reversi.cpp)
set(faults ${PROJECT_SOURCE_DIR}/tests/core/skeleton)
add_custom_command(OUTPUT faulty_skeleton.cc DEPENDS ${original} ${faults}/faults.tsv ${faults}/plant_faults.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${original} -DFAULTS=${faults}/faults.tsv -DOUTPUT=faulty_skeleton.cc
          -P ${faults}/plant_faults.cmake VERBATIM)
add_library(faulty_skeleton OBJECT faulty_skeleton.cc)
target_link_libraries(faulty_skeleton PUBLIC reversi${REVERSI_SUFFIX}_skeleton)
set_target_properties(faulty_skeleton PROPERTIES UNITY_BUILD OFF)
