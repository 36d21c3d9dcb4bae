#include "checker/compare/explain.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "bulk/capture_kernel.h"
#include "bulk/report_text.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"
#include "core/rules/capture.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

constexpr Square kNowhere{-1, -1};

bool eat(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text.remove_prefix(word.size());
  return true;
}

bool eat_number(std::string_view& text, int& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc();
}

std::string move_name(const Board& board, Square move) {
  if (move == kNowhere) return "no move";
  if (board.size().contains(move)) return square_name(move);
  return formatted("({}, {})", visible(std::string(1, static_cast<char>('a' + move.column))), move.row + 1);
}

/// Such as "3 (2 up, 1 left)".
std::string captures_by_direction(const Position& position, Square move) {
  std::string parts;
  for (const Direction direction : kDirections) {
    const int run = captured_run(position.board, position.mover, move, direction);
    if (run > 0) parts += formatted("{}{} {}", parts.empty() ? "" : ", ", run, direction_name(direction));
  }
  return formatted("{} ({})", captured_total(position.board, position.mover, move), parts);
}

std::string why_illegal(const Position& position, Square move) {
  if (!position.board.size().contains(move)) return "it is not on the board";
  if (position.board.at(move) != Cell::kEmpty) return "the cell is occupied";
  return "it captures nothing, as no run of opponent discs beside it is closed by one of the player's";
}

/// The grid's lines, all of one width, under a heading.
std::vector<std::string> marked_grid(const Position& position, Square move, const std::string& heading,
                                     const Painter& paint, Style style) {
  const std::size_t width = std::max(2 * position.board.size().columns + 5, 20);
  std::vector<std::string> lines{heading};
  const std::string grid = grid_text(position.board);
  for (std::size_t at = 0, end = 0; (end = grid.find('\n', at)) != std::string::npos; at = end + 1) {
    lines.push_back(grid.substr(at, end - at));
  }
  for (std::string& line : lines) line.resize(std::max(line.size(), width), ' ');
  if (!position.board.size().contains(move)) return lines;

  const bool legal = is_legal(position, move);
  const SquareSet captured = legal ? flipped_by(position, move) : SquareSet();
  for (int row = 0; row < position.board.size().rows; ++row) {
    // From the right, since colour makes a line longer.
    for (int column = position.board.size().columns - 1; column >= 0; --column) {
      const char* mark = legal ? "*" : "X";
      if (Square{row, column} != move) mark = position.mover == Cell::kBlack ? "w" : "b";
      if (Square{row, column} == move || captured.contains({row, column})) {
        lines[3 + 2 * row].replace(3 + 2 * column, 1, paint(style, mark));
      }
    }
  }
  return lines;
}

}  // namespace

std::optional<Claim> parse_claim(std::string_view line) {
  std::string squeezed(line);
  std::erase_if(squeezed, [](char byte) { return byte == ' ' || byte == '\t'; });
  std::string_view rest = squeezed;
  Claim claim;
  if (!eat(rest, "Thebestmovefor")) return std::nullopt;
  if (eat(rest, "WHITE")) {
    claim.mover = Cell::kWhite;
  } else if (!eat(rest, "BLACK")) {
    return std::nullopt;
  }
  if (!eat(rest, "is(") || rest.empty()) return std::nullopt;
  const int column = static_cast<unsigned char>(rest[0]) - 'a';
  rest.remove_prefix(1);
  constexpr int kFarthestRow = 1'000'000'000;
  int row = 0;
  if (!eat(rest, ",") || !eat_number(rest, row) || row < -kFarthestRow || row > kFarthestRow ||
      !eat(rest, "),whichwillreverse") || !eat_number(rest, claim.capture.flips)) {
    return std::nullopt;
  }
  claim.capture.move = {row - 1, column};
  return claim;
}

Claim right_claim(const Position& position) { return {position.mover, best_capture(position)}; }

std::string explain_claim(const Position& position, const Claim& claim) {
  const Claim right = right_claim(position);
  if (!REVERSI_EXPECTS(claim != right)) return "";
  const Capture best = right.capture;
  const auto [move, flips] = claim.capture;
  const std::string name = move_name(position.board, move);
  const std::string better =
      best.exists() ? formatted("{} captures {}", square_name(best.move), captures_by_direction(position, best.move))
                    : "there is no legal move";

  if (claim.mover != position.mover) {
    return formatted("it is {}'s move, not {}'s", player_name(position.mover), player_name(claim.mover));
  }
  if (move == kNowhere) {
    return best.exists() ? "no move was found, but " + better : formatted("with no move the count is 0, not {}", flips);
  }
  if (!is_legal(position, move)) {
    return formatted("{} is illegal: {}; {}{}", name, why_illegal(position, move), better,
                     best.exists() ? "" : ", which is printed as (`, 0)");
  }
  const int captured = captured_total(position.board, position.mover, move);
  const std::string count = formatted("{} captures {}", name, captures_by_direction(position, move));
  if (captured != flips)
    return formatted("{}, not {}{}", count, flips, move == best.move ? "" : "; the best move " + better);
  if (captured < best.flips) return formatted("{}, but {}", count, better);
  return formatted("{} loses the tie: {} also captures {} and comes first in reading order", name,
                   square_name(best.move), captured);
}

std::string draw_moves(const Position& position, const Claim& claim, const Painter& paint) {
  const Square best = right_claim(position).capture.move;
  const Square given = claim.capture.move;
  std::vector<std::string> lines =
      marked_grid(position, best, "  best: " + move_name(position.board, best), paint, Style::kGreen);
  const std::vector<std::string> other =
      marked_grid(position, given, "  given: " + move_name(position.board, given), paint, Style::kRed);
  constexpr int kMostColumnsSideBySide = 16;
  for (std::size_t index = 0; index < other.size(); ++index) {
    if (position.board.size().columns <= kMostColumnsSideBySide) {
      lines[index] += "    " + other[index];
    } else {
      lines.push_back(other[index]);
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text + "  (* the move, X an illegal move, lower case the discs captured)\n";
}

std::string direction_name(Direction direction) {
  constexpr std::array kVertical{"up", "", "down"};
  constexpr std::array kHorizontal{"left", "", "right"};
  return formatted("{}{}{}", kVertical.at(direction.rows + 1), direction.rows != 0 && direction.columns != 0 ? "-" : "",
                   kHorizontal.at(direction.columns + 1));
}

}  // namespace reversi::checker
