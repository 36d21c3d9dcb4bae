// What a student's history says: how the total has changed, and why the marker should look.

#include <algorithm>
#include <cstdlib>

#include "marking/gradebook/marked.h"
#include "marking/gradebook/names.h"
#include "marking/gradebook/store/digest.h"
#include "marking/intake/entry.h"

namespace reversi::marking::gradebook {
namespace {

/// Of "16 of 20". No total is less than any.
double share_in(const std::string& total) {
  return total.empty() ? -1 : std::atof(total.c_str()) / std::atof(total.c_str() + total.rfind(' '));
}

std::string or_no_total(const std::string& total) { return total.empty() ? "no total" : total; }

bool may_be_one(const intake::Student& a, const intake::Student& b) {
  // Late work may come by mail, or without the folder of the section that told two namesakes apart.
  if (a.id.empty() && a.name == intake::base_name(b.name)) return true;
  if (b.id.empty() && b.name == intake::base_name(a.name)) return true;
  // Canvas may put a group's work under another member's id next time, and gives either grade to the whole group.
  const bool is_one_group = a.platform == intake::Platform::kCanvas && a.is_group && a.name == b.name;
  return !a.id.empty() && a.platform == b.platform && (a.id == b.id || is_one_group);
}

void review_names(const Class& all, const Member& member, StudentResult& result) {
  const intake::Student& own = member.counted().student;
  std::map<std::string, std::string> names;
  std::set<std::string> settled;
  for (const auto& [key, other] : all.members) {
    for (const HandIn& one : other.hand_ins) {
      if (other.is_dropped || (&other != &member && !may_be_one(own, one.student))) continue;
      const std::string id = one.student.id.empty() ? "" : " (" + one.student.id + ')';
      names.emplace(folded(one.student.name) + id, shown_name(one.student.name + id));
      if (one.time < member.decided.time) settled.insert(folded(one.student.name) + id);
    }
  }
  result.is_disputed = names.size() > std::max<std::size_t>(settled.size(), 1);
  if (!result.is_disputed) return;
  result.looks.push_back(joined(names, " and ", [](auto& name) { return name.second; }) +
                         " may be the same; to upload one, change the row of that one");
}

void review_decision(const Class& all, const Member& member, StudentResult& result) {
  const Decision& decision = result.decision;
  if (!member.decided.digest.empty() && member.decided.work != member.counted().digest)
    result.looks.emplace_back("your decision still counts, but was about work that has since been replaced");
  std::set<std::string> used{decision.score ? "score" : decision.adjust.value_or(0) != 0 ? "adjust" : ""};
  for (std::size_t part = 0; part < decision.by_hand.size(); ++part) {
    const std::string& name = all.rubric.by_hand[part].name;
    const auto then = member.decided.scales.find(name);
    if (!decision.by_hand[part] || decision.score || then == member.decided.scales.end()) continue;
    // More than the part used to be worth was given out of what it is worth now.
    if (*decision.by_hand[part] <= number_in_cell(then->second)) used.insert(name);
  }
  for (const auto& [column, scale] : scales_of(all.rubric)) {
    const auto then = member.decided.scales.find(column);
    if (!used.contains(column) || then == member.decided.scales.end() || then->second == scale) continue;
    result.looks.push_back(formatted("your '{}' still counts, but may have been given out of {}, and is now out of {}",
                                     column, then->second, scale));
  }
}

void review_total(const ReportedTotal& last, ReportedTotal& now, StudentResult& result) {
  std::vector<std::string> causes;
  if (last.work != now.work) causes.emplace_back("other work counts");
  if (!last.repair.empty() && last.repair != now.repair)
    causes.emplace_back(result.is_edited ? "you edited the sources" : "your repair no longer counts");
  const bool has_other_sources = !causes.empty();
  const bool has_other_row = last.decision != now.decision;
  const bool has_other_rubric = !last.rubric.empty() && last.rubric != now.rubric;
  if (has_other_row) causes.emplace_back(now.decision.empty() ? "your decision is gone" : "your decision");
  if (has_other_rubric) causes.emplace_back("the rubric changed");
  // An earlier release did not say which repair it had marked.
  if (causes.empty() && last.repair.empty() && result.is_edited) causes.emplace_back("your edits, or a new release");
  if (causes.empty()) causes.emplace_back("another compiler or release of reversi marked it");
  if (last.total != now.total)
    result.change = formatted("{} -> {} ({})", or_no_total(last.total), or_no_total(now.total), joined(causes, "; "));

  const bool is_asked_for =
      result.decision.score || (!has_other_sources && (has_other_row ? !now.decision.empty() : has_other_rubric));
  const std::string from = !last.fell_from.empty() && !has_other_row ? last.fell_from : is_asked_for ? "" : last.total;
  if (share_in(now.total) >= share_in(from)) return;
  now.fell_from = from;
  result.looks.push_back(formatted("the total fell from {} to {}", from, now.total.empty() ? "none" : now.total));
}

}  // namespace

ReportedTotal review(const Class& all, const Member& member, Marked& marked) {
  StudentResult& result = marked.result;
  const Grade& grade = result.grade;
  ReportedTotal now{grade.total ? points_text(*grade.total) + " of " + points_text(grade.out_of) : "",
                    "",
                    member.counted().digest,
                    result.is_edited ? digest_of(marked.sources.work.files) : "none",
                    member.decided.digest,
                    digest(all.rubric_text)};
  review_names(all, member, result);
  review_decision(all, member, result);
  if (member.returned && *member.returned >= member.decided.time)
    result.looks.emplace_back("earlier work came again and now counts; if that download was old, mark the newest");
  if (member.reported) review_total(*member.reported, now, result);
  return now;
}

}  // namespace reversi::marking::gradebook
