#include "apps/game/solution_report.h"

#include <algorithm>
#include <cstdlib>

#include "apps/game/position_report.h"
#include "core/printing/notation.h"
#include "core/rules/most_captures.h"
#include "support/io/json.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

std::string bounds_text(ScoreBounds score) {
  return score.is_exact() ? signed_text(score.lower) : signed_text(score.lower) + " to " + signed_text(score.upper);
}

std::string verdict_text(ScoreBounds score, Cell mover) {
  if (score.lower > 0) return formatted("{} wins", player_name(mover));
  if (score.upper < 0) return formatted("{} wins", player_name(opponent(mover)));
  return score.is_exact() ? "a draw" : "the winner is not known";
}

std::string move_text(const Position& position, const Solution& solution) {
  if (solution.line.empty()) return is_over(position) ? "none, the game is over" : "not known";
  std::string move = move_name(solution.line.front());
  if (solution.score.is_exact() || !solution.line.front()) return move;
  return formatted("not known; {} gets at least {}", move, signed_text(solution.score.lower));
}

std::string moves_table(const Position& position, const Solution& solution) {
  const Square greediest = most_captures(position.board, position.mover).move;
  std::size_t width = std::string_view("Margin").size();
  for (const ScoredMove& scored : solution.moves) width = std::max(width, bounds_text(scored.score).size());

  std::string table = formatted("\nMove  {:>{}}  Flips\n", "Margin", width);
  std::string comparison;
  for (const ScoredMove& scored : solution.moves) {
    const bool is_best = scored.score.lower == solution.score.upper;
    std::string note = is_best ? "  best" : "";
    if (scored.move == greediest) {
      note += is_best ? ", captures most" : "  captures most";
      if (scored.score.is_exact() && solution.score.is_exact()) {
        comparison = formatted("\nThe move that captures most, {}, {}.\n", square_name(greediest),
                               is_best ? "is a best move"
                                       : formatted("ends {} worse than {}", solution.score.lower - scored.score.lower,
                                                   move_name(solution.line.front())));
      }
    }
    table += formatted("{:<4}  {:>{}}  {:>5}{}\n", square_name(scored.move), bounds_text(scored.score), width,
                       flipped_by(position, scored.move).size(), note);
  }
  return table + comparison;
}

/// A score is a number only when it is exact.
std::string score_json(ScoreBounds score) { return score.is_exact() ? std::to_string(score.lower) : "null"; }

std::string moves_json(const Position& position, const Solution& solution) {
  const std::string moves = joined(solution.moves, ",", [&](const ScoredMove& scored) {
    return formatted(R"({{"move":"{}","score":{},"lower":{},"upper":{},"flips":{}}})", square_name(scored.move),
                     score_json(scored.score), scored.score.lower, scored.score.upper,
                     flipped_by(position, scored.move).size());
  });
  const Capture greediest = most_captures(position.board, position.mover);
  return formatted(R"(,"moves":[{}],"most_captures":{})", moves,
                   greediest.exists() ? '"' + square_name(greediest.move) + '"' : "null");
}

}  // namespace

std::string solution_text(std::string_view title, const Position& position, const Solution& solution, double seconds) {
  std::string text = position_text(title, position);
  text += formatted("Best move:  {}\n", move_text(position, solution));
  text += formatted("Margin:     {} ({})\n", bounds_text(solution.score), verdict_text(solution.score, position.mover));
  if (solution.score.is_exact() && !solution.line.empty()) {
    text += formatted("Best play:  {}\n", joined(solution.line, " ", move_name));
  }
  text += formatted("Searched:   {} node(s) in {:.2f} s{}\n", solution.nodes, seconds,
                    solution.complete ? "" : ", stopped before the end");
  if (!solution.moves.empty()) text += moves_table(position, solution);
  return text + "\n";
}

std::string solution_json(std::string_view title, const Position& position, const Solution& solution, bool all_moves) {
  return formatted(R"({{"move":{},"score":{},"nodes":{},"title":{},"lower":{},"upper":{},"complete":{},"line":{}{}}})"
                   "\n",
                   first_move_json(solution.line), score_json(solution.score), solution.nodes, json_string(title),
                   solution.score.lower, solution.score.upper, solution.complete, line_json(solution.line),
                   all_moves ? moves_json(position, solution) : "");
}

std::string progress_text(const Solution& so_far, double seconds) {
  std::string text =
      formatted("{:.1f} s, {} M nodes, margin {}", seconds, so_far.nodes / 1'000'000, bounds_text(so_far.score));
  if (!so_far.line.empty()) text += " with " + move_name(so_far.line.front());
  if (so_far.moves.empty()) return text;
  const auto is_scored = [](const ScoredMove& scored) { return scored.score.is_exact(); };
  return text + formatted(", {}/{} moves scored", std::count_if(so_far.moves.begin(), so_far.moves.end(), is_scored),
                          so_far.moves.size());
}

}  // namespace reversi::game
