#include <array>

#include "core/reading/board_syntax.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

/// Punctuation, then what a web page or a word processor puts for a space or a dash.
constexpr std::array<std::string_view, 13> kSeparators = {" ", "\t", ",",  ";",      ":",      "-",     ".",
                                                          "(", ")",  "\"", "\u00a0", "\u2013", "\u2026"};

std::size_t separator_length(std::string_view text) {
  for (const std::string_view separator : kSeparators) {
    if (text.starts_with(separator)) return separator.size();
  }
  return 0;
}

/// Adds the token at `offset` to `game`, or says why it cannot.
std::optional<Diagnostic> take(WrittenGame& game, const Line& line, std::size_t offset, std::string_view token) {
  const bool in_heading = game.moves.empty() && !game.position;
  if (const std::optional<Move> move = parse_move(token)) {
    if (in_heading && game.scores.size() == 2) {
      return diagnose(Problem::kSyntax, line, game.scores[0].offset,
                      "found two numbers before the moves, expected a size such as 6x6, or scores after the moves");
    }
    game.moves.push_back({*move, offset});
    game.scores.clear();  // Numbers before a move only count the moves.
  } else if (in_heading && !game.start && parse_start(token)) {
    game.start = parse_start(token);
  } else if (const std::optional<std::uint64_t> number = parse_number(token)) {
    if (game.scores.size() == 2) return unexpected(line, offset, token, "a move, or at most two scores");
    const bool numbers_a_move = line.text.substr(offset + token.size()).starts_with('.') && game.scores.empty();
    if (!numbers_a_move) game.scores.push_back({game.scores.empty() ? Cell::kBlack : Cell::kWhite, *number, offset});
  } else if (in_heading && !game.size && end_of_digits(token, 0) > 0) {
    game.size = parse_size(token);
    if (!game.size || !is_game_size(*game.size)) {
      return unexpected(line, offset, token, "a size with even sides from 4 to 24, such as 8x8");
    }
  } else {
    return unexpected(line, offset, token, "a move such as f5, or pass");
  }
  return std::nullopt;
}

}  // namespace

ParsedGame parse_transcript(const Line& line) {
  const std::string_view text = line.text.substr(0, line.text.find_first_of("#%"));
  WrittenGame game;
  std::size_t offset = 0;
  if (resembles_ggs(text)) {
    const ParsedPosition first = parse_ggs(line, offset);
    if (const auto* fault = std::get_if<Diagnostic>(&first)) return *fault;
    game.position = std::get<Position>(first);
  } else if (const std::optional<PositionWithMoves> set_up = parse_position_with_moves(line)) {
    game.position = set_up->position;
    offset = set_up->offset_of_moves;
  }
  while (offset < text.size()) {
    if (const std::size_t length = separator_length(text.substr(offset))) {
      offset += length;
      continue;
    }
    const std::string_view token = first_token(text.substr(offset), game.moves.empty());
    if (const std::optional<Diagnostic> fault = take(game, line, offset, token)) return *fault;
    offset += token.size();
  }
  if (game.moves.empty() && !game.start && !game.size && !game.position)
    return unexpected(line, 0, text, "moves such as f5 d6");
  return game;
}

}  // namespace reversi::game
