#include "helpers/problems.h"

#include <algorithm>
#include <sstream>

#include "core/printing/notation.h"
#include "game/files/square_syntax.h"
#include "support/io/files.h"

namespace reversi::test {

std::vector<PublishedProblem> read_problems(const std::string& path) {
  std::vector<PublishedProblem> problems;
  std::istringstream lines(read_file(path));
  for (std::string text; std::getline(lines, text);) {
    if (text.empty()) continue;
    PublishedProblem problem;
    const auto cell = [&](int index) { return static_cast<Cell>(std::string_view("-XO").find(text.at(index))); };
    problem.position = {Board(kStandardSize), cell(65)};
    for (int index = 0; index < 64; ++index) problem.position.board.put({index / 8, index % 8}, cell(index));
    std::istringstream answers(text.substr(text.find(';') + 1));
    for (std::string answer; answers >> answer;) {
      const int score = std::stoi(answer.substr(3));
      problem.scores[square_name(game::parse_square(answer.substr(0, 2)).value())] = score;
      problem.best_score = std::max(problem.best_score, score);
    }
    problems.push_back(problem);
  }
  return problems;
}

std::string obf_text(const Position& position) {
  const auto letter = [](Cell cell) { return "-XO"[static_cast<int>(cell)]; };
  std::string text;
  for (int cell = 0; cell < 64; ++cell) text += letter(position.board.at({cell / 8, cell % 8}));
  return text + ' ' + letter(position.mover) + ';';
}

}  // namespace reversi::test
