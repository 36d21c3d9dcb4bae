reversi_module(marking
  SOURCES
    arguments.cpp
    facts/bonus.cpp
    facts/breaches.cpp
    facts/calls.cpp
    facts/compiler.cpp
    facts/contracts.cpp
    facts/facts.cpp
    facts/facts_json.cpp
    facts/functions.cpp
    facts/gather.cpp
    facts/mendings.cpp
    facts/outline.cpp
    facts/probe.cpp
    facts/remarks.cpp
    facts/shared_helper.cpp
    facts/sources.cpp
    facts/sweeps.cpp
    facts/whole_program.cpp
    facts/workshop.cpp
    job.cpp
    report/csv.cpp
    report/feedback_text.cpp
    report/gradescope.cpp
    report/json.cpp
    report/junit.cpp
    report/row.cpp
    report/save.cpp
    report/text.cpp
    score/decision.cpp
    score/feedback.cpp
    score/rubric.cpp
    score/score.cpp
  HOT facts/sweeps.cpp
  USES check intake)
target_link_libraries(reversi${REVERSI_SUFFIX}_marking_objects
  PRIVATE nlohmann_json::nlohmann_json pugixml::static tomlplusplus::headers)
target_compile_definitions(reversi${REVERSI_SUFFIX}_marking_objects PRIVATE REVERSI_RELEASE="${PROJECT_VERSION}")

# The probe is compiled on the marker's machine, so the program carries its text.
foreach(file probe.h adapter.c driver.c hush.c stack.c)
  string(MAKE_C_IDENTIFIER ${file} variable)
  file(READ facts/probe/${file} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS facts/probe/${file})
endforeach()
configure_file(facts/probe_text.h.in probe_text.h @ONLY)
target_include_directories(reversi${REVERSI_SUFFIX}_marking_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
