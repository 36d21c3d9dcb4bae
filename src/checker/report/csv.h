#pragma once

#include <string>
#include <string_view>

namespace reversi::checker {

/// A visible() text as a cell of a CSV file that no spreadsheet takes for a formula.
[[nodiscard]] std::string csv_cell(std::string_view shown);

}  // namespace reversi::checker
