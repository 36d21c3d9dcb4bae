#pragma once

// Every report is well formed whatever bytes a program printed or a file is called.

#include <span>
#include <string>
#include <vector>

#include "checker/report/row.h"
#include "support/io/terminal.h"

namespace reversi::checker {

/// Explains the first `most_explained` rows that need it. Several rows end with a table.
[[nodiscard]] std::string text_report(std::span<const Row> rows, int most_explained, const Painter& paint);

[[nodiscard]] std::string json_report(std::span<const Row> rows);
[[nodiscard]] std::string csv_report(std::span<const Row> rows);
[[nodiscard]] std::string junit_report(std::span<const Row> rows);

/// A row with an assessment has its points. Any other is graded by its boards, out of `points`.
[[nodiscard]] std::string gradescope_report(std::span<const Row> rows, int points);

/// Creates the folder unless it is there. Throws Failure if no file can be written in it.
void prepare_to_save(const std::string& folder);

/// Writes each reproducer to `folder` as a pair NAME-failure_in and NAME-failure_out, and notes that in its row.
void save_reproducers(std::span<Row> rows, const std::string& folder);

/// These say how an input went, and why, for the reports that hold text for people.
[[nodiscard]] std::string input_summary(const InputResult& input);
[[nodiscard]] std::string input_feedback(const Row& row, const InputResult& input);

}  // namespace reversi::checker
