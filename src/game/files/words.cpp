#include "game/files/words.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/printing/glyph.h"
#include "core/printing/notation.h"
#include "game/files/square_syntax.h"
#include "support/text/ascii.h"

namespace reversi::game {
namespace {

std::size_t end_of(std::string_view kind, std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of(kind, from), text.size());
}

}  // namespace

bool starts_with_word(std::string_view text, std::string_view lower_case) {
  return in_lower_case(text.substr(0, lower_case.size())) == lower_case;
}

bool is_word(std::string_view text, std::string_view lower_case) {
  return text.size() == lower_case.size() && starts_with_word(text, lower_case);
}

std::size_t end_of_blanks(std::string_view text, std::size_t from) { return end_of(kBlanks, text, from); }

std::size_t end_of_digits(std::string_view text, std::size_t from) { return end_of("0123456789", text, from); }

std::size_t end_of_letters(std::string_view text, std::size_t from) {
  return end_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", text, from);
}

std::string_view first_token(std::string_view text, bool may_be_size) {
  for (const std::string_view word : {"othello", "pass", "pa", "ps"}) {
    if (starts_with_word(text, word)) return text.substr(0, word.size());
  }
  const std::size_t number = end_of_digits(text);
  if (number == 0) return text.substr(0, end_of_digits(text, std::max(end_of_letters(text), first_glyph(text).bytes)));
  const bool is_size = may_be_size && starts_with_word(text.substr(number), "x");
  return text.substr(0, is_size ? end_of_digits(text, number + 1) : number);
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<Move> parse_move(std::string_view text) {
  if (is_word(text, "pass") || is_word(text, "pa") || is_word(text, "ps")) {
    return std::optional<Move>(std::in_place, kPass);
  }
  if (const Move square = parse_square(text)) return std::optional<Move>(std::in_place, square);
  return std::nullopt;
}

bool holds_moves(std::string_view text) {
  bool follows_square = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = end_of_letters(text, at);
    if (end == at) continue;
    const bool is_column = std::string_view("abcdefghABCDEFGH").find(text[end - 1]) != std::string_view::npos;
    const std::size_t next = end_of_digits(text, end);
    // In a run of moves, a mistyped row joins its letters to the next square's.
    const bool is_square = is_column && next > end && (end == at + 1 || end_of_letters(text, next) > next);
    if (std::exchange(follows_square, is_square) && is_square) return true;
    at = end;
  }
  return false;
}

std::optional<Start> parse_start(std::string_view text) {
  for (const Start start : {Start::k1883, Start::kOthello}) {
    if (is_word(text, start_name(start))) return start;
  }
  return std::nullopt;
}

Diagnostic unexpected(const Line& line, std::size_t offset, std::string_view token, const char* expected) {
  return diagnose(Problem::kSyntax, line, offset, "found %s, expected %s",
                  token.empty() ? "the end of the line" : in_quotes(token).c_str(), expected);
}

Diagnostic unexpected(const Line& line, std::size_t offset, const char* expected) {
  const std::string_view rest = line.text.substr(offset);
  return unexpected(line, offset, rest.empty() ? rest : first_token(rest), expected);
}

}  // namespace reversi::game
