#pragma once

#include <string>
#include <string_view>

#include "checker/compare/comparison.h"
#include "core/rules/position.h"
#include "support/io/terminal.h"

namespace reversi::checker {

/// Puts a pairing that is not the same into words. `position` is its board, or null if that is not known.
struct DifferenceWriter {
  std::string_view expected_name;
  std::string_view actual_name;
  CompareMode mode;
  Painter paint;

  /// One line, without its end.
  [[nodiscard]] std::string reason(const Pairing& pairing, const Position* position) const;

  /// The board with both moves, if one is wrong, and the diff.
  [[nodiscard]] std::string details(const Pairing& pairing, const Position* position) const;
};

}  // namespace reversi::checker
