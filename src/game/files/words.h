#pragma once

// The words that every way of writing a game shares: files, GTP and the command line.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/reading/diagnostic.h"
#include "core/rules/position.h"

namespace reversi::game {

inline constexpr std::string_view kBlanks = " \t";

/// These two ignore the case of `text`.
[[nodiscard]] bool starts_with_word(std::string_view text, std::string_view lower_case);
[[nodiscard]] bool is_word(std::string_view text, std::string_view lower_case);

/// Each gives the offset of the first character from `from` on that is not of its kind, or the size of the text.
[[nodiscard]] std::size_t end_of_blanks(std::string_view text, std::size_t from = 0);
[[nodiscard]] std::size_t end_of_digits(std::string_view text, std::size_t from = 0);
[[nodiscard]] std::size_t end_of_letters(std::string_view text, std::size_t from = 0);

/// A known word, a size, a number, or other letters with their digits. Moves need no space between them.
/// `text` must not be empty.
[[nodiscard]] std::string_view first_token(std::string_view text, bool may_be_size = false);

[[nodiscard]] std::optional<std::uint64_t> parse_number(std::string_view text);

/// Reads a square of the largest board, "pass", "pa" or "ps", in either case. The outer optional is empty for other
/// text.
[[nodiscard]] std::optional<Move> parse_move(std::string_view text);

/// True if the text has two squares with no other word between them.
[[nodiscard]] bool holds_moves(std::string_view text);

/// Reads "1883" or "othello", in either case.
[[nodiscard]] std::optional<Start> parse_start(std::string_view text);

/// "found TOKEN, expected ...". An empty token is the end of the line.
[[nodiscard]] Diagnostic unexpected(const Line& line, std::size_t offset, std::string_view token, const char* expected);

/// As above, for the token that starts at `offset`.
[[nodiscard]] Diagnostic unexpected(const Line& line, std::size_t offset, const char* expected);

}  // namespace reversi::game
