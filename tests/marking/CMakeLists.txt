# The long corpora are mostly work for the C compiler and the disk, and their short samples serve in the slower builds.
if(REVERSI_SUFFIX OR REVERSI_SANITIZE)
  set(left_out "Long*")
endif()

reversi_program_test(marking USES scoring LINKS test_checking
  SOURCES blame_test.cpp cause_test.cpp repair_test.cpp score_test.cpp source_test.cpp submission_test.cpp)

add_subdirectory(gradebook)
add_subdirectory(intake)
