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
    judge/document.cpp
    judge/layout.cpp
    judge/moves.cpp
    judge/outputs.cpp
    judge/pairs.cpp
    judge/program.cpp
    judge/reproduce.cpp
    judge/test_case.cpp
    judge/trial.cpp
  HOT boards/generator.cpp compare/ judge/moves.cpp judge/outputs.cpp judge/test_case.cpp
  USES batch launch)
