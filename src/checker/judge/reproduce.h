#pragma once

#include <span>
#include <string>

#include "checker/judge/program.h"

namespace reversi::check {

/// The judgement's result, with its gravest failure shrunk to the smallest input that fails in the same way, and
/// explained. For a submission a wrong move goes before its layout. This runs the program many more times.
[[nodiscard]] Result explained(const Judgement& judgement, const Executable& program, std::span<const TestCase> tests,
                               const MarkOptions& options);

/// A program's or a compiler's message, line by line and made safe for a terminal.
[[nodiscard]] std::string quoted_lines(std::string_view message);

}  // namespace reversi::check
