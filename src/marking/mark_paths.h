#pragma once

#include <string>
#include <vector>

#include "checker/report/row.h"
#include "marking/gather.h"
#include "marking/score/rubric.h"

namespace reversi::marking {

/// Returns a row for each path, which is one student's C file, folder or archive. It throws as Gatherer does.
[[nodiscard]] std::vector<checker::Row> mark_paths(const std::vector<std::string>& paths, GatherOptions options,
                                                   const Rubric& rubric, int jobs);

}  // namespace reversi::marking
