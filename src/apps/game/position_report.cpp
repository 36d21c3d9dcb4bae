#include "apps/game/position_report.h"

#include "bulk/report_text.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

std::string move_json(Move move) { return '"' + move_name(move) + '"'; }

}  // namespace

std::string position_text(std::string_view title, const Position& position) {
  return formatted("{}\n\n{}\nTo move:    {}, with {} empty cell(s)\n", harmless(title), grid_text(position.board),
                   player_name(position.mover), position.board.empty_squares().size());
}

std::string signed_text(int score) { return score == 0 ? "0" : formatted("{:+}", score); }

std::string first_move_json(const std::vector<Move>& line) { return line.empty() ? "null" : move_json(line.front()); }

std::string line_json(const std::vector<Move>& line) { return '[' + joined(line, ",", move_json) + ']'; }

}  // namespace reversi::game
