#pragma once

// Builds a submission as it is, with and without NDEBUG, and judges what it prints.

#include <optional>
#include <span>
#include <string>

#include "check/judge/options.h"
#include "check/judge/test_case.h"
#include "marking/facts/facts.h"
#include "marking/facts/workshop.h"

namespace reversi::check {

/// The result of a program that cannot be built.
[[nodiscard]] Result unbuilt(std::span<const TestCase> tests, std::string problem, std::string details);

/// Notes the compiler's errors and warnings in `facts`, and refuses C++. Gives a result only if a build fails.
[[nodiscard]] std::optional<Result> build_program(const Workshop& workshop, std::span<const TestCase> tests,
                                                  Facts& facts);

/// The result of the build that does worse. It may rewrite the workshop's copy of the solution.
[[nodiscard]] Result judge_whole_program(const Workshop& workshop, std::span<const TestCase> tests,
                                         const MarkOptions& options);

}  // namespace reversi::check
