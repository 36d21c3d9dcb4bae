# Only `mark` reads a class, so `check` does without libyaml.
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
    archive.cpp
    entry.cpp
    listing.cpp
    submission.cpp
    text.cpp
    ${class_files}
  USES io)
target_link_libraries(reversi${REVERSI_SUFFIX}_intake_objects
  PRIVATE $<TARGET_NAME_IF_EXISTS:archive::archive> $<TARGET_NAME_IF_EXISTS:yaml::static>)
