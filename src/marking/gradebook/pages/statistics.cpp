#include "marking/gradebook/pages/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::marking::gradebook {

Spread spread_of(const std::vector<StudentResult>& students) {
  Spread spread;
  std::vector<double> totals;
  for (const StudentResult& student : students) {
    if (student.score.is_measured) {
      const std::vector<Part> parts = student.score.parts();
      for (std::size_t index = 0; index < spread.parts.size(); ++index) {
        spread.parts[index].earned += parts[index].earned;
        spread.parts[index].out_of += parts[index].out_of;
      }
      if (spread.parts.empty()) spread.parts = parts;
    }
    if (!student.grade.total) continue;
    totals.push_back(*student.grade.total);
    // Points are whole hundredths, and in those a boundary is exact.
    const long tenth = std::lround(totals.back() * 1000) / std::max(std::lround(student.grade.out_of * 100), 1L);
    ++spread.tenths[std::clamp(tenth, 0L, 9L)];
  }
  if (totals.empty()) return spread;
  std::sort(totals.begin(), totals.end());
  spread.count = totals.size();
  spread.mean =
      std::round(std::accumulate(totals.begin(), totals.end(), 0.0) / static_cast<double>(totals.size()) * 100) / 100;
  spread.median = (totals[(totals.size() - 1) / 2] + totals[totals.size() / 2]) / 2;
  spread.lowest = totals.front();
  spread.highest = totals.back();
  return spread;
}

std::vector<Group> groups_by(const std::vector<StudentResult>& students,
                             std::vector<std::string> StudentResult::*texts) {
  std::map<std::string, std::vector<const StudentResult*>> by_title;
  for (const StudentResult& student : students) {
    for (const std::string& title : student.*texts) {
      std::vector<const StudentResult*>& members = by_title[title];
      if (members.empty() || members.back() != &student) members.push_back(&student);
    }
  }
  std::vector<Group> groups;
  groups.reserve(by_title.size());
  for (auto& [title, members] : by_title) groups.push_back({title, std::move(members)});
  std::stable_sort(groups.begin(), groups.end(),
                   [](const Group& a, const Group& b) { return a.members.size() > b.members.size(); });
  return groups;
}

std::vector<LookGroup> look_groups(const std::vector<StudentResult>& students) {
  constexpr std::size_t kMostNamed = 10;
  std::map<std::pair<Look::Remedy, std::string>, LookGroup> by_kind;
  std::size_t acceptable = 0;
  for (const StudentResult& student : students) {
    for (const Look& look : student.looks) {
      auto& details = by_kind[{look.remedy, look.kind}].details;
      if (!details.empty() && details.back().first == &student) {
        details.back().second += "; " + look.detail;
      } else {
        details.emplace_back(&student, look.detail);
      }
    }
    const auto can_be_accepted = [](const Look& look) { return look.remedy != Look::Remedy::kGivePoints; };
    if (std::any_of(student.looks.begin(), student.looks.end(), can_be_accepted)) ++acceptable;
  }
  std::vector<LookGroup> groups;
  for (auto& [key, group] : by_kind) {
    group.kind = key.second;
    std::vector<std::string> keys;
    for (const auto& [student, detail] : group.details) {
      // Accepting a student ends all their looks, and no other entry's command may accept both of two rows in passing.
      if (key.first == Look::Remedy::kChoose || (key.first == Look::Remedy::kAccept && !student->is_disputed()))
        keys.push_back(shell_quoted(student->key));
    }
    group.accept = keys.size() == acceptable && acceptable > kMostNamed ? "all" : joined(keys, " ");
    group.advice = key.first == Look::Remedy::kChoose ? "Only if they are all different" : "To accept";
    groups.push_back(std::move(group));
  }
  return groups;
}

std::vector<Group> copies_among(const std::vector<StudentResult>& students) {
  std::vector<Group> groups = groups_by(students, &StudentResult::own_code);
  std::erase_if(groups, [](const Group& group) {
    const auto is_with_first = [&group](const StudentResult* one) {
      return one == group.members[0] ||
             (one->is_group && !one->uploads.empty() && one->uploads == group.members[0]->uploads);
    };
    return std::all_of(group.members.begin(), group.members.end(), is_with_first);
  });
  return groups;
}

}  // namespace reversi::marking::gradebook
