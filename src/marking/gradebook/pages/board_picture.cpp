#include "marking/gradebook/pages/board_picture.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "core/printing/notation.h"
#include "core/rules/capture.h"

namespace reversi::marking::gradebook {
namespace {

using ShownMove = checker::FailingBoard::Move;

/// The Grid of a failing board.
struct DrawnBoard {
  [[nodiscard]] Size size() const {
    return {failing.rows.empty() ? 0 : static_cast<int>(failing.rows[0].size()), static_cast<int>(failing.rows.size())};
  }
  [[nodiscard]] Cell mover() const { return failing.white_to_move ? Cell::kWhite : Cell::kBlack; }
  [[nodiscard]] Cell at(Square square) const {
    if (!size().contains(square) || !is_index(square.column, static_cast<int>(failing.rows[square.row].size())))
      return Cell::kEmpty;
    const char letter = failing.rows[square.row][square.column];
    return letter == 'B' ? Cell::kBlack : letter == 'W' ? Cell::kWhite : Cell::kEmpty;
  }

  const checker::FailingBoard& failing;
};

/// A cell is 10 units wide, and the labels take one.
int centre(int index) { return index * 10 + 15; }

Html circle(const char* kind, Square square, double radius) {
  return html(R"(<circle class="{}" cx="{}" cy="{}" r="{}"/>)", kind, centre(square.column), centre(square.row),
              radius);
}

/// With `indices`, rows and columns are labelled as C counts them.
Html grid_and_discs(const DrawnBoard& board, bool indices) {
  const Size size = board.size();
  Html shapes =
      html(R"(<rect class="felt" x="10" y="10" width="{}" height="{}" rx="1"/>)", size.columns * 10, size.rows * 10);
  for (int column = 0; column < size.columns; ++column) {
    shapes += html(R"(<text x="{}" y="7.5">{}</text>)", centre(column),
                   indices ? std::to_string(column) : formatted("{:c}", 'a' + column));
    if (column > 0) shapes += html(R"(<path d="M{} 10v{}"/>)", centre(column) - 5, size.rows * 10);
  }
  for (int row = 0; row < size.rows; ++row) {
    shapes += html(R"(<text x="6" y="{}">{}</text>)", centre(row) + 1.5, indices ? row : row + 1);
    if (row > 0) shapes += html(R"(<path d="M10 {}h{}"/>)", centre(row) - 5, size.columns * 10);
    for (int column = 0; column < size.columns; ++column) {
      const Cell cell = board.at({row, column});
      if (cell != Cell::kEmpty) shapes += circle(cell == Cell::kBlack ? "black" : "white", {row, column}, 3.9);
    }
  }
  return shapes;
}

Html move_marks(const DrawnBoard& board, Square square) {
  Html shapes = circle("move", square, 3.6);
  if (board.at(square) != Cell::kEmpty) return shapes;
  for (const Direction direction : kDirections) {
    const int run = captured_run(board, board.mover(), square, direction);
    for (int step = 1; step <= run; ++step) shapes += circle("reversed", square + direction * step, 1.4);
  }
  return shapes;
}

std::string caption(const DrawnBoard& board, const ShownMove& move, bool is_best) {
  const Square square{move.row, move.column};
  if (square == Square{-1, -1}) return is_best ? "there is none" : "found no move";
  if (!board.size().contains(square)) return "named a square that is not on the board";
  if (is_best) return formatted("{}, which reverses {}", square_name(square), move.flips);
  const std::string claim = formatted("{}, said to reverse {}", square_name(square), move.flips);
  if (board.at(square) != Cell::kEmpty) return claim + "; the square is taken";
  const int flips = captured_total(board, board.mover(), square);
  return flips == move.flips ? claim : formatted("{}; it reverses {}", claim, flips);
}

Html drawing(Size size, const std::string& label, const Html& shapes) {
  const int width = size.columns * 10 + 11;
  // A large board is drawn smaller, and its labels must not shrink with it.
  return html(R"(<svg viewBox="0 0 {} {}" width="{}" font-size="{}" role="img" aria-label="{}">{}</svg>)", width,
              size.rows * 10 + 11, width * 4, std::max(size.columns, size.rows) > 12 ? 6 : 4, label, shapes);
}

Html picture(const DrawnBoard& board, const ShownMove& move, bool is_best) {
  Html shapes = grid_and_discs(board, false);
  if (board.size().contains({move.row, move.column})) shapes += move_marks(board, {move.row, move.column});
  const std::string title = is_best ? formatted("The best move for {}", player_name(board.mover())) : "Your program";
  const std::string words = caption(board, move, is_best);
  return html("<figure class=\"{}\"><figcaption><b>{}</b> {}</figcaption>{}</figure>\n", is_best ? "best" : "given",
              title, words, drawing(board.size(), title + ' ' + words, shapes));
}

}  // namespace

Html board_pictures(const checker::FailingBoard& failing) {
  const DrawnBoard board{failing};
  bool has_ring = false;
  bool has_dots = false;
  for (const std::optional<ShownMove>& move : {std::optional(failing.best), failing.given}) {
    if (!move || !board.size().contains({move->row, move->column})) continue;
    const Square square{move->row, move->column};
    has_ring = true;
    has_dots = has_dots || (board.at(square) == Cell::kEmpty && captured_total(board, board.mover(), square) > 0);
  }
  const Html legend = html("<p class=\"aside\">A ring marks the move{}.</p>\n",
                           has_dots ? ", and a dot each disc that it reverses" : "");
  return html("<div class=\"boards\">\n{}{}</div>\n{}", picture(board, failing.best, true),
              failing.given ? picture(board, *failing.given, false) : Html(), has_ring ? legend : Html());
}

Html call_picture(const CallPicture& call) {
  checker::FailingBoard cells;
  cells.rows = call.rows;
  const DrawnBoard board{cells};
  Html shapes = grid_and_discs(board, true);
  const bool has_step = call.step != Direction{};
  // A cell that is off the board is drawn beside it.
  const Size size{std::max(board.size().columns, std::min(call.from.column, kMaxSide) + 1),
                  std::max(board.size().rows, std::min(call.from.row, kMaxSide) + 1)};
  if (call.has_cell) shapes += circle(board.size().contains(call.from) ? "move" : "move astray", call.from, 4.2);
  if (call.has_cell && has_step) {
    shapes += html(
        R"svg(<path class="arrow" d="M4.2 0h5m-2.2 -2.2l2.2 2.2l-2.2 2.2" transform="translate({} {}) rotate({:.0f})"/>)svg",
        centre(call.from.column), centre(call.from.row),
        std::atan2(call.step.rows, call.step.columns) * 180 / std::numbers::pi);
  }
  std::string words = call.flaw.empty() ? "This is the board of the call."
                                        : formatted("The call gets these cells, but with {}.", call.flaw);
  if (call.has_cell) words += formatted(" The ring marks its cell{}.", has_step ? ", and the arrow its direction" : "");
  return html("<div class=\"boards\"><figure class=\"best\">{}<figcaption>{}</figcaption></figure></div>\n",
              drawing(size, words, shapes), words);
}

}  // namespace reversi::marking::gradebook
