#pragma once

// A review decides whose grade may be uploaded. It has two sources of looks:
//
// - A change is a difference between the snapshot that was last accepted and the current one. It passes only if it
//   is of a kind that is known to be ordinary.
// - A doubt is something that we cannot know about the student or the work as they are now. It passes only if the
//   marker has accepted that very doubt about that very work.

#include <string>
#include <vector>

#include "marking/gradebook/marked.h"

namespace reversi::marking::gradebook {

inline constexpr const char* kDecidedOnOtherWork = "your decision still counts, but was about other work";

struct Doubt {
  Look look;
  std::string identity;  ///< The doubt is a new one whenever this text changes.
  /// Releases before 2.2 recorded no doubts. By their rules, the marker has settled this one.
  bool is_settled_by_earlier_rules = false;
};

/// This is what a run has found out about one student.
struct Evidence {
  const Member* member = nullptr;
  Snapshot now;  ///< Its doubts are not filled in yet.
  std::vector<Doubt> doubts;
  bool builds_as_written = false;
  bool has_lost_repair = false;  ///< Since the accepted snapshot, sources that the marker had edited were set aside.
};

[[nodiscard]] Evidence evidence_about(const Class& all, const Member& member, const Marked& marked, const Facts& facts,
                                      const OutputFolder& folder);

/// Returns the doubts about whether the right files were marked, and whether their score and total can be trusted.
[[nodiscard]] std::vector<Doubt> doubts_about_work(const Member& member, const Marked& marked, const Facts& facts,
                                                   const Snapshot& now);

/// Adds the doubts about who each student is, and whether they belong to this assignment.
void add_doubts_about_identity(const Class& all, std::vector<Evidence>& students);

/// Returns true unless the automatic score is known to be as high as it was.
[[nodiscard]] bool may_have_fallen(const Snapshot& before, const Snapshot& now);

struct Review {
  Snapshot shown;
  Snapshot accepted;
};

/// Gives the result its looks and says how its total has changed. Returns the snapshots to record.
[[nodiscard]] Review review(const Class& all, const Evidence& evidence, StudentResult& result);

}  // namespace reversi::marking::gradebook
