#include "apps/game/assessment_report.h"

#include "apps/game/position_report.h"
#include "core/printing/notation.h"
#include "core/rules/most_captures.h"
#include "support/io/json.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

std::string assessed_margin_text(const Assessment& assessment, Cell mover) {
  const int score = assessment.score;
  const std::string_view ahead = player_name(score > 0 ? mover : opponent(mover));
  if (assessment.exact) {
    return formatted("{} (exact: {})", signed_text(score), score == 0 ? "a draw" : formatted("{} wins", ahead));
  }
  return formatted("about {} (an estimate: {})", signed_text(score),
                   score == 0 ? "level" : formatted("{} is ahead", ahead));
}

std::string assessed_moves_table(const Position& position, const Assessment& assessment) {
  const Capture greediest = most_captures(position.board, position.mover);
  std::string table = formatted("\nMove  {:>8}  Flips\n", assessment.exact ? "Margin" : "Estimate");
  for (const auto& [move, score] : assessment.moves) {
    std::string note = score == assessment.score ? "  best" : "";
    if (greediest.exists() && move == greediest.move) note += note.empty() ? "  captures most" : ", captures most";
    table += formatted("{:<4}  {:>8}  {:>5}{}\n", square_name(move), signed_text(score),
                       flipped_by(position, move).size(), note);
  }
  return table;
}

}  // namespace

std::string assessment_text(std::string_view title, const Position& position, const Assessment& assessment,
                            double seconds) {
  const std::vector<Move>& line = assessment.line;
  std::string text = position_text(title, position);
  text += formatted("Best move:  {}\n", line.empty() ? "none, the game is over" : move_name(line.front()));
  text += formatted("Margin:     {}\n", assessed_margin_text(assessment, position.mover));
  if (!line.empty()) {
    text += formatted("{:<12}{}\n", assessment.exact ? "Best play:" : "Expected:", joined(line, " ", move_name));
  }
  text += formatted("Searched:   {}, {} node(s) in {:.2f} s\n",
                    assessment.exact ? "to the end" : formatted("to depth {}", assessment.depth), assessment.nodes,
                    seconds);
  if (!assessment.moves.empty()) text += assessed_moves_table(position, assessment);
  return text + '\n';
}

std::string assessment_json(std::string_view title, const Position& position, const Assessment& assessment,
                            bool all_moves) {
  const std::string moves = joined(assessment.moves, ",", [&](const AssessedMove& assessed) {
    return formatted(R"({{"move":"{}","score":{},"exact":{},"flips":{}}})", square_name(assessed.move), assessed.score,
                     assessment.exact, flipped_by(position, assessed.move).size());
  });
  return formatted(R"({{"move":{},"score":{},"exact":{},"depth":{},"line":{},"nodes":{},"title":{},"version":1{}}})",
                   first_move_json(assessment.line), assessment.score, assessment.exact, assessment.depth,
                   line_json(assessment.line), assessment.nodes, json_string(title),
                   all_moves ? formatted(R"(,"moves":[{}])", moves) : "") +
         '\n';
}

}  // namespace reversi::game
