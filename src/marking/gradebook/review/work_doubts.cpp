// These doubts are about the work: whether the right files were marked, and whether the points can be trusted.

#include <algorithm>

#include "marking/compile/sources.h"
#include "marking/gradebook/review/review.h"
#include "marking/gradebook/review/row_changes.h"
#include "marking/intake/entry.h"

namespace reversi::marking::gradebook {
namespace {

constexpr const char* kWorkInDoubt = "something about the work is in doubt";
constexpr const char* kNotMarked = "a file that may be the solution was not marked";

/// Returns the bodies of the functions that a student has written in the file, without comments and layout.
std::set<std::string> written_functions(const Outline& outline) {
  constexpr std::size_t kMostTokensInStub = 10;
  std::set<std::string> bodies;
  for (const Definition& one : outline.definitions) {
    if (one.kind == Definition::Kind::kFunction && !is_given_function(one.name) && one.body.size() > kMostTokensInStub)
      bodies.insert(joined(one.body, " ", std::mem_fn(&Token::text)));
  }
  return bodies;
}

bool defines_assigned_function(const Outline& outline) {
  return std::any_of(outline.definitions.begin(), outline.definitions.end(), [](const Definition& one) {
    return std::count(kJudgedFunctions.begin(), kJudgedFunctions.end(), one.name) > 0;
  });
}

/// Returns the files that were not compiled and may be the solution. A test driver, an untouched skeleton and a copy of
/// what was compiled may not. Nor may a student's draft, if what was compiled has full marks.
std::vector<std::string> uncompiled_solutions(const std::vector<SourceFile>& files,
                                              const std::vector<SourceFile>& handed_in, bool has_full_marks) {
  if (files.size() < 2) return {};
  const marking::Sources program(files);
  std::set<std::string> compiled(program.units().begin(), program.units().end());
  std::set<std::string> compiled_functions;
  for (std::vector<std::string> queue = program.units(); !queue.empty();) {
    const Outline& outline = program.outline_of_file(queue.back());
    queue.pop_back();
    compiled_functions.merge(written_functions(outline));
    for (const SourceFile& file : files) {
      const auto names_it = [&file](std::string_view path) {
        return intake::base_name(path) == intake::base_name(file.name);
      };
      if (std::any_of(outline.includes.begin(), outline.includes.end(), names_it) && compiled.insert(file.name).second)
        queue.push_back(file.name);
    }
  }
  std::vector<std::string> names;
  for (const SourceFile& file : files) {
    const auto has_text = [&file](const SourceFile& other) { return other.text == file.text; };
    const bool is_markers = std::none_of(handed_in.begin(), handed_in.end(), has_text);
    if (compiled.contains(file.name) || (has_full_marks && !is_markers)) continue;
    const Outline& outline = program.outline_of_file(file.name);
    const std::set<std::string> own = written_functions(outline);
    const bool has_other_code =
        !std::includes(compiled_functions.begin(), compiled_functions.end(), own.begin(), own.end());
    if ((is_markers && intake::file_type(file.name) == intake::FileType::kC) ||
        (has_other_code && defines_assigned_function(outline)))
      names.push_back(visible(file.name));
  }
  return names;
}

}  // namespace

std::vector<Doubt> doubts_about_work(const Member& member, const Marked& marked, const Facts& facts,
                                     const Snapshot& now) {
  const StudentResult& result = marked.result;
  const Score& score = result.score;
  const HandIn& hand_in = member.counted();
  // Before 2.2, any points in the row settled every doubt that the student was listed with.
  const bool has_points = result.decision.score || (result.decision.adjust && score.is_measured);
  const bool was_settled = has_points && member.accepted && member.accepted->work == now.work;
  const bool was_repaired_since = was_settled && member.accepted->repair.empty() && !now.repair.empty();

  std::vector<Doubt> doubts;
  const auto about_hand_in = [&](const Look& look, bool is_settled) {
    doubts.push_back({look, now.work + now.files + look.detail, is_settled});
  };
  const auto about_sources = [&](const Look& look, bool is_settled) {
    doubts.push_back({look, now.work + now.repair + look.detail, is_settled && !was_repaired_since});
  };

  if (const std::string& reason = marked.feedback.needs_a_look; !score.is_measured && !result.decision.score) {
    about_sources({"there is no total until you give a score or repair the work", reason, Look::Remedy::kGivePoints},
                  false);
  } else if (!reason.empty()) {
    about_sources({kWorkInDoubt, reason}, was_settled);
  }
  for (const std::string& doubt : hand_in.work.doubts) about_hand_in({kWorkInDoubt, doubt}, was_settled);

  const bool has_full_marks = score.is_measured && score.total >= score.out_of;
  for (const std::string& name : uncompiled_solutions(marked.sources.work.files, hand_in.work.files, has_full_marks)) {
    if (name != facts.rival || !marked.feedback.needs_a_look.starts_with(name))
      about_sources({kNotMarked, name + " was not compiled"}, false);
  }
  for (const std::string& name : hand_in.work.misnamed) {
    if (!has_full_marks) about_hand_in({kNotMarked, visible(name) + " is not named as a C file"}, false);
  }
  for (const std::string& clause : marked.sources.unread)
    doubts.push_back({{kNotMarked, "in sources/, " + clause}, now.work + marked.sources.unread_digest + clause});

  const DecisionRow& row = member.rows.back();
  if (!row.digest.empty() && row.work != now.work)
    doubts.push_back({{kDecidedOnOtherWork, quotation_of(row)}, now.work + row.work});

  // Only a bonus that the student has earned may take a total past full marks. The margin is for rounding.
  const double most = result.grade.out_of + (score.is_measured ? score.bonus.earned : 0) + 0.005;
  if (result.grade.total > most) doubts.push_back({{"the total is above the maximum", now.total}, now.total});
  return doubts;
}

}  // namespace reversi::marking::gradebook
