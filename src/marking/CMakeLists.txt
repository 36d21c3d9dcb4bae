reversi_module(marking
  SOURCES
    compile/compiler.cpp
    compile/edits.cpp
    compile/expressions.cpp
    compile/harness.cpp
    compile/hooks.cpp
    compile/interface.cpp
    compile/outline.cpp
    compile/program.cpp
    compile/remarks.cpp
    compile/slips.cpp
    compile/sources.cpp
    compile/switch.cpp
    compile/tokens.cpp
    compile/workshop.cpp
    diagnosis/blame.cpp
    diagnosis/breaches.cpp
    diagnosis/facts.cpp
    diagnosis/facts_json.cpp
    diagnosis/search.cpp
    diagnosis/stubs.cpp
    diagnosis/verdicts.cpp
    gather.cpp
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
    trial/calls.cpp
    trial/exam.cpp
    trial/functions.cpp
    trial/probe.cpp
    trial/reader.cpp
    trial/sweeps.cpp
    trial/whole_program.cpp
  HOT trial/sweeps.cpp
  USES check intake)
target_link_libraries(reversi${REVERSI_SUFFIX}_marking_objects
  PRIVATE nlohmann_json::nlohmann_json pugixml::static tomlplusplus::headers)
target_compile_definitions(reversi${REVERSI_SUFFIX}_marking_objects PRIVATE REVERSI_RELEASE="${PROJECT_VERSION}")
if("check --source" IN_LIST REVERSI_LEFT_OUT)
  get_property(packages GLOBAL PROPERTY "reversi_packages_for_check --source")
  target_compile_definitions(reversi${REVERSI_SUFFIX}_marking_objects PRIVATE "REVERSI_SOURCE_NEEDS=\"${packages}\"")
endif()

# The probe is compiled on the marker's machine, so the program carries its text.
foreach(file probe.h adapter.c driver.c hush.c stack.c support.c)
  string(MAKE_C_IDENTIFIER ${file} variable)
  file(READ compile/probe/${file} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS compile/probe/${file})
endforeach()
configure_file(compile/probe_text.h.in probe_text.h @ONLY)
target_include_directories(reversi${REVERSI_SUFFIX}_marking_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
