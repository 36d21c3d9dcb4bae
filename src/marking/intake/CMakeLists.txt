reversi_module(intake
  SOURCES
    archive.cpp
    entry.cpp
    listing.cpp
    owners.cpp
    platforms/blackboard.cpp
    platforms/brightspace.cpp
    platforms/canvas.cpp
    platforms/gradescope.cpp
    platforms/moodle.cpp
    rar5.cpp
    roster.cpp
    submission.cpp
    text.cpp
  USES text
  LINKS archive::archive yaml::static)
