# Optimising this much code with the sanitizers' checks in it takes minutes, and it mostly waits for the C compiler.
if(REVERSI_SANITIZE)
  add_compile_options(-O0)
endif()

add_subdirectory(intake)

reversi_module(marking
  SOURCES
    compile/build_directory.cpp
    compile/compiler.cpp
    compile/edits.cpp
    compile/expressions.cpp
    compile/fix_its.cpp
    compile/harness.cpp
    compile/hooks.cpp
    compile/interface.cpp
    compile/outline.cpp
    compile/program.cpp
    compile/remarks.cpp
    compile/sources.cpp
    compile/substitution.cpp
    compile/switch.cpp
    compile/tokens.cpp
    compile/unset_variables.cpp
    diagnosis/blame.cpp
    diagnosis/causes.cpp
    diagnosis/conditions.cpp
    diagnosis/explain.cpp
    diagnosis/facts.cpp
    diagnosis/facts_json.cpp
    diagnosis/invalid_calls.cpp
    diagnosis/listings.cpp
    diagnosis/misreadings.cpp
    diagnosis/program_blame.cpp
    diagnosis/search.cpp
    diagnosis/stubs.cpp
    diagnosis/symptoms.cpp
    diagnosis/verdicts.cpp
    gather.cpp
    identical_work.cpp
    trial/answers.cpp
    trial/calls.cpp
    trial/functions.cpp
    trial/probe.cpp
    trial/reader.cpp
    trial/sweeps.cpp
    trial/test_set.cpp
    trial/whole_program.cpp
  USES check intake sandbox)
# The probe is compiled on the marker's machine, so the program carries its text.
set(probe probe.h adapter.c driver.c given.c throttle.c stack.c stand_ins.c support.c switchable_assert.h)
list(TRANSFORM probe PREPEND compile/probe/)
reversi_embed(marking compile/probe_text.h.in ${probe})

reversi_module(scoring
  SOURCES
    mark_paths.cpp
    report/csv.cpp
    report/gradescope.cpp
    report/json.cpp
    report/junit.cpp
    report/row.cpp
    report/text.cpp
    score/advice_list.cpp
    score/decision.cpp
    score/feedback.cpp
    score/program_advice.cpp
    score/rubric.cpp
    score/score.cpp
  USES checker marking
  LINKS tomlplusplus::headers)

add_subdirectory(gradebook)
