#include "game/gtp/syntax.h"

#include "game/files/words.h"
#include "support/text/format.h"

namespace reversi::game::gtp {
namespace {

/// The protocol drops control characters, other than the tab.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  for (const char letter : line) {
    if (letter == ' ' || letter == '\t') {
      if (!words.back().empty()) words.emplace_back();
    } else if (static_cast<unsigned char>(letter) > ' ' && letter != '\x7f') {
      words.back() += letter;
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace

std::optional<Request> parse_request(std::string_view line) {
  const std::vector<std::string> words = words_of(line.substr(0, line.find('#')));
  if (words.empty()) return std::nullopt;
  Request request;
  auto next = words.begin();
  if (end_of_digits(*next) == next->size()) request.id = *next++;
  if (next != words.end()) request.command = *next++;
  request.arguments.assign(next, words.end());
  return request;
}

std::string response_text(std::string_view id, const Response& response) {
  return formatted("{}{} {}\n\n", response.succeeded ? '=' : '?', id, response.text);
}

std::optional<Response> parse_response(std::string_view line) {
  if (!line.starts_with('=') && !line.starts_with('?')) return std::nullopt;
  const std::string_view text = line.substr(end_of_digits(line, 1));
  if (text.starts_with(line[0])) return std::nullopt;  // A greeting may be underlined.
  return Response{line[0] == '=', joined(words_of(text), " ")};
}

std::optional<Cell> parse_colour(std::string_view word) {
  for (const Cell player : {Cell::kBlack, Cell::kWhite}) {
    if (is_word(word, colour_name(player)) || is_word(word, colour_name(player).substr(0, 1))) return player;
  }
  return std::nullopt;
}

std::string_view colour_name(Cell player) { return player == Cell::kBlack ? "black" : "white"; }

}  // namespace reversi::game::gtp
