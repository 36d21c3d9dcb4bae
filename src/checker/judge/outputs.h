#pragma once

// These checks run nothing. They compare output that was saved earlier.

#include <functional>
#include <string_view>

#include "checker/judge/options.h"
#include "checker/judge/result.h"
#include "checker/judge/test_case.h"

namespace reversi::checker {

/// This is given the text about every difference. A result keeps only the first few.
using ReportWriter = std::function<void(std::string_view)>;

[[nodiscard]] Result check_saved_output(const std::string& path, const TestCase& test, const JudgeOptions& options,
                                        const ReportWriter& write_report);

[[nodiscard]] Result check_saved_output(const Document& saved, const TestCase& test, const JudgeOptions& options,
                                        const ReportWriter& write_report);

/// Such as "board 3 'TEST BOARD 3'".
[[nodiscard]] std::string board_name(std::size_t index, std::string_view title);

}  // namespace reversi::checker
