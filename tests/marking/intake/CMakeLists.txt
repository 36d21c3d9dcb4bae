reversi_program_test(intake USES intake
  SOURCES
    archive_test.cpp
    command_test.cpp
    packing.cpp
    roster_test.cpp
    submission_test.cpp)
