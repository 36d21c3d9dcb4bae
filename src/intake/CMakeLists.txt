reversi_module(intake
  SOURCES attempts.cpp entry.cpp labels.cpp listing.cpp roster.cpp submission.cpp submitters.cpp tidy.cpp unzip.cpp work.cpp
  USES io
  LINKS $<TARGET_NAME_IF_EXISTS:minizip::static> $<TARGET_NAME_IF_EXISTS:yaml::static>)
