#include "marking/mark_paths.h"

#include "marking/report/row.h"

namespace reversi::marking {

std::vector<checker::Row> mark_paths(const std::vector<std::string>& paths, GatherOptions options, const Rubric& rubric,
                                     int jobs) {
  options.secrets = paths;
  std::vector<checker::Row> rows(paths.size());
  Gatherer(std::move(options))
      .gather_each(
          paths.size(), jobs, [&](std::size_t index) { return intake::load_submission(paths[index]); },
          [&](std::size_t index, const Submission& submission, const Facts& facts) {
            checker::Row& row = rows[index] = row_of(paths[index], facts, rubric);
            for (const auto* more : {&submission.notes, &submission.doubts})
              row.notes.insert(row.notes.end(), more->begin(), more->end());
          });
  return rows;
}

}  // namespace reversi::marking
