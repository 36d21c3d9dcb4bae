#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/reading/diagnostic.h"
#include "core/rules/board.h"

namespace reversi {

/// Blanks at the end of a line do not matter, since people type them or not as they please. This class finds the one
/// exception: a board with padded rows that would be exact but for a single slip that could have moved a disc.
class RowWidths {
 public:
  explicit RowWidths(Size size) : size_(size) {}

  void add(const Line& row);

  /// Says why the board can be read in two ways, if it can. Its rows were read in the second way.
  /// `closing` is the blank line after `last_row`, or null. `ends_input` is true if no line at all follows.
  [[nodiscard]] std::optional<Diagnostic> ambiguity(const Line& last_row, const Line* closing, bool ends_input) const;

 private:
  [[nodiscard]] std::optional<Diagnostic> moved_disc() const;
  [[nodiscard]] std::optional<Diagnostic> cut_short(const Line& last_row) const;
  [[nodiscard]] Diagnostic extra_line(const Line& closing) const;
  [[nodiscard]] Diagnostic wrong_width(const Line& row, const char* readings) const;
  [[nodiscard]] Line odd_row() const { return {odd_text_.view(), odd_number_}; }
  [[nodiscard]] std::size_t columns() const { return static_cast<std::size_t>(size_.columns); }

  Size size_;
  bool has_padded_row_ = false;  ///< A row of full width ends in a space.
  int odd_rows_ = 0;             ///< This counts the rows that are not of full width.

  // The reader holds only a few lines, so the last odd row is copied. A row that does not fit is far too long to count.
  FixedText<2 * kMaxSide> odd_text_;
  std::uint64_t odd_number_ = 0;
};

}  // namespace reversi
