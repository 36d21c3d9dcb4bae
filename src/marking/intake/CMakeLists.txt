if(NOT "check --source" IN_LIST REVERSI_LEFT_OUT)
  set(reading_files archive.cpp listing.cpp)
endif()
# Only `mark` reads a class, so `check --source` does without libyaml.
if(NOT mark IN_LIST REVERSI_LEFT_OUT)
  set(class_files
    owners.cpp
    platforms/blackboard.cpp
    platforms/brightspace.cpp
    platforms/canvas.cpp
    platforms/gradescope.cpp
    platforms/moodle.cpp
    roster.cpp)
endif()

reversi_module(intake
  SOURCES
    entry.cpp
    submission.cpp
    text.cpp
    ${reading_files}
    ${class_files}
  USES io)
target_link_libraries(reversi${REVERSI_SUFFIX}_intake_objects
  PRIVATE $<TARGET_NAME_IF_EXISTS:archive::archive> $<TARGET_NAME_IF_EXISTS:yaml::static>)
