#pragma once

// What each single line of a board file may hold. Every check fills in `fault` when it returns false.

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/reading/diagnostic.h"
#include "core/rules/position.h"

namespace reversi {

enum class Strictness {
  kStrict,   ///< Exactly the assignment's format.
  kDefault,  ///< Also what an editor or a typist changes invisibly.
  kLenient,  ///< Also the other ways in which people type a board.
};

inline constexpr std::size_t kMaxTitleBytes = 511;

using Description = FixedText<160>;

/// Quotes a user's text for a message. A non-breaking space looks like any other, so it is also named in words.
[[nodiscard]] Description described(std::string_view text);

/// If `is_so`, this adds to `fault` that a lenient reader would accept the line.
[[nodiscard]] Diagnostic readable_leniently_if(bool is_so, Diagnostic fault);

/// Reads a plain decimal from 1 to 25, and returns 0 for anything else.
[[nodiscard]] int parse_side(std::string_view text);

/// Reads "8x6" as 8 columns and 6 rows, for any valid size.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

/// True if the line holds only spaces and tabs.
[[nodiscard]] bool is_blank(const Line& line);

[[nodiscard]] bool starts_with_digit(const Line& line);

/// Returns true for two numbers and a letter, valid or not. No row looks so, and it tells where a board begins.
[[nodiscard]] bool resembles_size_line(const Line& line);

/// True if every character could be a cell in some mode.
[[nodiscard]] bool resembles_row(const Line& line);

/// Checks what holds for every line: its length, its line end, and that it has no NUL.
[[nodiscard]] bool check_line(const Line& line, Strictness strictness, Diagnostic& fault);

/// Gives `position` its mover and an empty board of the size on the line.
[[nodiscard]] bool parse_size_line(const Line& line, Strictness strictness, Position& position, Diagnostic& fault);

[[nodiscard]] bool parse_row(const Line& line, Strictness strictness, int columns, RowDiscs& discs, Diagnostic& fault);

}  // namespace reversi
