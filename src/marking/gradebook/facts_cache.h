#pragma once

// The facts about each student's work are kept in the folder, so that only sources that have changed are compiled
// again.

#include <optional>
#include <string>
#include <vector>

#include "marking/gradebook/class_job.h"

namespace reversi::marking::gradebook {

class FactsCache {
 public:
  /// The arguments must outlive the cache.
  FactsCache(const ClassJob& job, const Class& all, OutputFolder& folder) : job_(job), all_(all), folder_(folder) {}

  /// Compiles a trial program. Throws Failure without a compiler or a sandbox, so call it before new work is committed.
  void prepare();

  struct Found {
    std::vector<Facts> facts;
    std::size_t unchanged = 0;  ///< This many were in the cache.
  };

  /// Returns the facts about each student's sources, and gathers those that are not in the cache.
  [[nodiscard]] Found find(const std::vector<const Member*>& students, const std::vector<Sources>& sources);

 private:
  const ClassJob& job_;
  const Class& all_;
  OutputFolder& folder_;
  std::optional<GatherBackend> backend_;  ///< It is made only if something has to be compiled.
};

}  // namespace reversi::marking::gradebook
