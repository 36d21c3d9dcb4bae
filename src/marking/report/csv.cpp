#include "marking/report/row.h"

namespace reversi::marking {

void SourceResult::add_to_csv(std::vector<checker::Column>& columns) const {
  const auto before_problem = [&columns](std::string heading, bool holds) {
    columns.insert(columns.end() - 1, {std::move(heading), holds ? "1" : "0"});
  };
  for (const FunctionResult& function : functions) {
    before_problem(function.name + "_correct", function.correct);
    before_problem(function.name + "_asserts", function.asserts);
    before_problem(function.name + "_graceful", function.graceful);
  }
  before_problem("bonus", bonus.earned);
  columns.push_back({"score", total_text(score, "")});
  columns.push_back({"out_of", points_text(score.out_of)});
}

}  // namespace reversi::marking
