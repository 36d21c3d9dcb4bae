// What a student's history says: how the total has changed, and why the marker should look.

#include <algorithm>
#include <cstdlib>

#include "marking/gradebook/marked.h"
#include "marking/gradebook/names.h"
#include "marking/gradebook/store/digest.h"

namespace reversi::marking::gradebook {
namespace {

/// Of "16 of 20". No total is less than any.
double share_in(const std::string& total) {
  return total.empty() ? -1 : std::atof(total.c_str()) / std::atof(total.c_str() + total.rfind(' '));
}

std::string or_no_total(const std::string& total) { return total.empty() ? "no total" : total; }

void review_names(const Class& all, const Member& member, Standing& standing) {
  const intake::Student& own = member.counted().student;
  std::map<std::string, std::string> names;
  std::set<std::string> settled;
  for (const auto& [key, other] : all.members) {
    for (const HandIn& one : other.hand_ins) {
      if (other.is_dropped || own.id.empty() || one.student.id != own.id || one.student.platform != own.platform)
        continue;
      names.emplace(folded(one.student.name), shown_name(one.student.name));
      if (one.time < member.decided.time) settled.insert(folded(one.student.name));
    }
  }
  standing.is_disputed = names.size() > std::max<std::size_t>(settled.size(), 1);
  if (!standing.is_disputed) return;
  standing.looks.push_back(formatted("the id {} has come as {}, and is not uploaded until you change the student's row",
                                     standing.id, joined(names, " and as ", [](auto& name) { return name.second; })));
}

void review_decision(const Class& all, const Member& member, Standing& standing) {
  const Decision& decision = standing.decision;
  if (!member.decided.digest.empty() && member.decided.work != member.counted().digest)
    standing.looks.emplace_back("your decision still counts, but was about work that has since been replaced");
  std::set<std::string> used{decision.score ? "score" : decision.adjust.value_or(0) != 0 ? "adjust" : ""};
  for (std::size_t part = 0; part < decision.by_hand.size(); ++part) {
    if (decision.by_hand[part] && !decision.score) used.insert(all.rubric.by_hand[part].name);
  }
  for (const auto& [column, scale] : scales_of(all.rubric)) {
    const auto then = member.decided.scales.find(column);
    if (!used.contains(column) || then == member.decided.scales.end() || then->second == scale) continue;
    standing.looks.push_back(
        formatted("your '{}' still counts, but was given out of {} and is now out of {}", column, then->second, scale));
  }
}

void review_total(const Told& last, Told& now, Standing& standing) {
  std::vector<std::string> causes;
  if (last.work != now.work) causes.emplace_back("other work counts");
  if (!last.repair.empty() && last.repair != now.repair)
    causes.emplace_back(standing.is_edited ? "you edited the sources" : "your repair no longer counts");
  const bool has_other_sources = !causes.empty();
  const bool has_other_row = last.decision != now.decision;
  const bool has_other_rubric = !last.rubric.empty() && last.rubric != now.rubric;
  if (has_other_row) causes.emplace_back(now.decision.empty() ? "your decision is gone" : "your decision");
  if (has_other_rubric) causes.emplace_back("the rubric changed");
  if (causes.empty()) causes.emplace_back("another compiler or release of reversi marked it");
  if (last.total != now.total)
    standing.change = formatted("{} -> {} ({})", or_no_total(last.total), or_no_total(now.total), joined(causes, "; "));

  const bool is_asked_for =
      standing.decision.score || (!has_other_sources && (has_other_row ? !now.decision.empty() : has_other_rubric));
  const std::string from = !last.fell_from.empty() && !has_other_row ? last.fell_from : is_asked_for ? "" : last.total;
  if (share_in(now.total) >= share_in(from)) return;
  now.fell_from = from;
  standing.looks.push_back(formatted("the total fell from {} to {}", from, now.total.empty() ? "none" : now.total));
}

}  // namespace

Told review(const Class& all, const Member& member, Marked& marked) {
  Standing& standing = marked.standing;
  const Grade& grade = standing.grade;
  Told now{grade.total ? points_text(*grade.total) + " of " + points_text(grade.out_of) : "",
           "",
           member.counted().digest,
           standing.is_edited ? digest_of(marked.sources.work.files) : "none",
           member.decided.digest,
           digest(all.rubric_text)};
  review_names(all, member, standing);
  review_decision(all, member, standing);
  if (member.returned && *member.returned >= member.decided.time)
    standing.looks.emplace_back("earlier work came again and now counts; if that download was old, mark the newest");
  if (member.told) review_total(*member.told, now, standing);
  return now;
}

}  // namespace reversi::marking::gradebook
