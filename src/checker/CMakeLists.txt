if(NOT TARGET pugixml::static OR NOT TARGET fmt::headers)
  return()
endif()

reversi_module(check
  SOURCES
    boards/aimed.cpp
    boards/generator.cpp
    boards/shrink.cpp
    boards/suite.cpp
    compare/comparison.cpp
    compare/diff.cpp
    compare/difference.cpp
    compare/explain.cpp
    compare/sections.cpp
    compare/tolerance.cpp
    judge/budget.cpp
    judge/content.cpp
    judge/document.cpp
    judge/layout.cpp
    judge/main_job.cpp
    judge/moves.cpp
    judge/narrate.cpp
    judge/output_check.cpp
    judge/outputs.cpp
    judge/pairs.cpp
    judge/program.cpp
    judge/quote.cpp
    judge/reproduce.cpp
    judge/test_case.cpp
    judge/trial.cpp
  USES bulk launch)

reversi_module(checker
  SOURCES
    job.cpp
    report/csv.cpp
    report/gradescope.cpp
    report/json.cpp
    report/junit.cpp
    report/save.cpp
    report/text.cpp
    usage.cpp
  USES check
  LINKS pugixml::static)
