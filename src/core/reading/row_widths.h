#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/reading/diagnostic.h"
#include "core/rules/board.h"

namespace reversi {

/// Tells a board that has slipped from one that an editor has trimmed. An empty cell is a space, so a short row is
/// harmless if the editor took the spaces off its end, and another board if one was lost anywhere else.
///
/// An editor trims every line, every blank line or none. So any other board that has kept a space at the end of a line
/// must have its exact shape.
class RowWidths {
 public:
  explicit RowWidths(Size size) : size_(size) {}

  void add(const Line& row);

  /// Why the board can be read in two ways, if it can. The second is the one that its rows were given.
  /// `closing` is the blank line after `last_row`, or null.
  [[nodiscard]] std::optional<Diagnostic> doubt(const Line& last_row, const Line* closing, bool ends_input) const;

 private:
  [[nodiscard]] bool is_row_of_spaces(const Line* line) const;
  [[nodiscard]] bool is_untrimmed(const Line* closing) const;
  [[nodiscard]] Diagnostic describe_misfit(const Line* closing) const;

  Size size_;
  bool has_final_space_ = false;           ///< In any row.
  bool has_final_space_in_place_ = false;  ///< In a row of full width.
  bool has_row_of_spaces_ = false;
  int misfits_ = 0;        ///< Rows that are not of full width.
  int misfits_alike_ = 0;  ///< Those that are as wide as the first.

  /// The first misfit. It is a copy, since the reader holds only a few lines.
  struct {
    FixedText<2 * kMaxSide> text;
    std::size_t width = 0;
    std::uint64_t number = 0;
    LineEnd end = LineEnd::kLf;
  } misfit_;
};

}  // namespace reversi
