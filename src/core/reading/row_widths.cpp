#include "core/reading/row_widths.h"

#include <algorithm>

namespace reversi {

void RowWidths::add(const Line& row) {
  if (row.text.size() == columns()) {
    has_padded_row_ = has_padded_row_ || row.text.ends_with(' ');
  } else {
    ++odd_rows_;
    odd_text_.assign(row.text);
    odd_number_ = row.number;
  }
}

std::optional<Diagnostic> RowWidths::ambiguity(const Line& last_row, const Line* closing, bool ends_input) const {
  const bool closes_like_a_row = closing != nullptr && closing->text.size() == columns() &&
                                 closing->text.find_first_not_of(' ') == std::string_view::npos;
  if (odd_rows_ > 1 || !(has_padded_row_ || closes_like_a_row)) return std::nullopt;

  std::optional<Diagnostic> found;
  if (ends_input) found = cut_short(last_row);
  if (!found) found = moved_disc();
  if (!found && closes_like_a_row) found = extra_line(*closing);
  return found;
}

/// A space that was lost or added before a disc has moved that disc.
std::optional<Diagnostic> RowWidths::moved_disc() const {
  const Line row = odd_row();
  const std::size_t last_disc = row.text.find_last_of("BWbw");
  if (last_disc == std::string_view::npos) return std::nullopt;
  if (row.text.size() + 1 == columns()) {
    return wrong_width(row,
                       "a space was lost, which moves the discs after it, or the other cells of this row are empty");
  }
  if (row.text.size() == columns() + 1 && row.text.find(' ') < last_disc) {
    return wrong_width(row, "a space was added, which moves the discs after it, or the row is just padded");
  }
  return std::nullopt;
}

std::optional<Diagnostic> RowWidths::cut_short(const Line& last_row) const {
  if (last_row.text.empty()) {
    return diagnose(Problem::kTooFewRows, last_row, 0,
                    "found an empty line, expected row %d of %d: either a row is missing, or this is a row of empty "
                    "cells and the empty line after the board is missing",
                    size_.rows, size_.rows);
  }
  if (last_row.end != LineEnd::kEndOfInput || last_row.text.size() >= columns()) return std::nullopt;
  return wrong_width(last_row, "the file was cut short, or the other cells of this row are empty");
}

/// A line too many pushes the last row into the place of the closing line. An empty line is the likeliest culprit.
Diagnostic RowWidths::extra_line(const Line& closing) const {
  if (odd_rows_ == 1 && odd_row().text.empty()) {
    return diagnose(Problem::kTooManyRows, odd_row(), 0,
                    "found an empty line, expected a row of %d cell(s): either the line is one too many, or this is a "
                    "row of empty cells that has lost its spaces",
                    size_.columns);
  }
  return diagnose(Problem::kTooManyRows, closing, 0,
                  "found a row of empty cells, expected an empty line after the board's %d row(s): either the board "
                  "has a row too many, or this is its empty line",
                  size_.rows);
}

Diagnostic RowWidths::wrong_width(const Line& row, const char* readings) const {
  return diagnose(Problem::kRowLength, row, std::min(row.text.size(), columns()),
                  "found a row of %zu character(s), expected %zu: either %s", row.text.size(), columns(), readings);
}

}  // namespace reversi
