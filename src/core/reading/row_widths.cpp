#include "core/reading/row_widths.h"

#include <algorithm>
#include <iterator>

namespace reversi {

void RowWidths::add(const Line& row) {
  const bool is_full_width = std::ssize(row.text) == size_.columns;
  if (row.text.ends_with(' ')) {
    has_final_space_ = true;
    if (is_full_width) has_final_space_in_place_ = true;
    if (!has_row_of_spaces_) has_row_of_spaces_ = is_row_of_spaces(&row);
  }
  if (is_full_width) return;
  if (++misfits_ == 1) {
    misfit_.text.assign(row.text);
    misfit_.width = row.text.size();
    misfit_.number = row.number;
    misfit_.end = row.end;
  }
  if (row.text.size() == misfit_.width) ++misfits_alike_;
}

std::optional<Diagnostic> RowWidths::doubt(const Line& last_row, const Line* closing, bool ends_input) const {
  if (is_untrimmed(closing)) {
    if (misfits_ > 0) return describe_misfit(closing);
    if (is_row_of_spaces(closing)) {
      return diagnose(Problem::kTooManyRows, *closing, 0,
                      "found a row of empty cells, expected an empty line after the board's %d row(s): either the "
                      "board has a row too many, or this is its empty line",
                      size_.rows);
    }
  }
  // Even a trimmed board should have both its last row and its empty line.
  if (ends_input && last_row.text.empty()) {
    return diagnose(Problem::kTooFewRows, last_row, 0,
                    "found an empty line, expected row %d of %d: either a row is missing, or this is a row of empty "
                    "cells and the empty line after the board is missing",
                    size_.rows, size_.rows);
  }
  return std::nullopt;
}

bool RowWidths::is_row_of_spaces(const Line* line) const {
  return line != nullptr && std::ssize(line->text) == size_.columns &&
         std::all_of(line->text.begin(), line->text.end(), [](char byte) { return byte == ' '; });
}

bool RowWidths::is_untrimmed(const Line* closing) const {
  // Some editors, and most typists, leave spaces off only the lines that hold nothing else. No one slip does so twice.
  const bool has_only_blank_rows_trimmed =
      misfits_ > 1 && misfits_alike_ == misfits_ && misfit_.width == 0 && !has_row_of_spaces_;
  if (has_only_blank_rows_trimmed && !is_row_of_spaces(closing)) return false;
  if (has_final_space_in_place_) return true;

  // Any other final space may be a stray one on a board that was typed ragged, or padded. So it counts only if the
  // board is within one line of its exact shape: one row, or the size line.
  const bool is_all_padded = misfits_ == size_.rows && misfit_.width > static_cast<std::size_t>(size_.columns);
  const bool is_one_line_off = misfits_ <= 1 || (has_final_space_ && misfits_alike_ == size_.rows);
  return (has_final_space_ || is_row_of_spaces(closing)) && is_one_line_off && !is_all_padded;
}

Diagnostic RowWidths::describe_misfit(const Line* closing) const {
  const auto columns = static_cast<std::size_t>(size_.columns);
  const Line row{misfit_.text.view(), misfit_.number, misfit_.end};
  if (misfit_.width == 0) {
    const bool is_extra = is_row_of_spaces(closing);
    return diagnose(is_extra ? Problem::kTooManyRows : Problem::kTooFewRows, row, 0,
                    "found an empty line, expected a row of %zu cell(s): either %s, or this is a row of empty cells "
                    "that has lost its spaces",
                    columns, is_extra ? "the line is one too many" : "a row is missing");
  }
  const char* readings = "a space was lost, which moves the discs after it, or the other cells of this row are empty";
  if (size_.rows > 1 && misfits_alike_ == size_.rows) {
    readings = "the size line has too many columns, or the other cells of every row are empty";
  }
  if (row.end == LineEnd::kEndOfInput) readings = "the file was cut short, or the other cells of this row are empty";
  if (misfit_.width > columns)
    readings = "a space was added, which moves the discs after it, or the row is just padded";
  return diagnose(Problem::kRowLength, row, std::min(misfit_.width, columns),
                  "found a row of %zu character(s), expected %zu: either %s", misfit_.width, columns, readings);
}

}  // namespace reversi
