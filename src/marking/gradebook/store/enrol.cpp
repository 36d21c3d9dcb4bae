// Who is who in a download, and what of it is news to the record.

#include <algorithm>
#include <tuple>

#include "marking/gradebook/names.h"
#include "marking/gradebook/store/record.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

std::string spelling_of(const intake::Student& student) { return student.id + '\n' + shown_name(student.name); }

/// A platform's id outlasts a change of name, except on Moodle, where a team may have a participant's number.
std::string identity_of(const intake::Student& student) {
  const bool needs_name = student.id.empty() || student.platform == intake::Platform::kMoodle;
  return student.id + '\n' + (needs_name ? folded(student.name) : std::string(platform_name(student.platform)));
}

/// Two of one name and id would be one student in the decisions, so the second is "NAME (2)".
std::vector<intake::Student> told_apart(std::vector<intake::Student> students) {
  std::map<std::string, int> bearers;
  for (intake::Student& student : students) {
    if (const int number = ++bearers[spelling_of(student)]; number > 1) student.name += formatted(" ({})", number);
  }
  return students;
}

/// No two get one key, so the exact spelling goes first: a download may hold both "Li" and "LI".
std::vector<std::string> keys_of(const std::vector<intake::Student>& students, const Class& known) {
  std::vector<std::string> keys(students.size());
  for (const auto describe : {spelling_of, identity_of}) {
    std::map<std::string, std::string> key_of;
    for (const auto& [key, member] : known.members) {
      if (std::count(keys.begin(), keys.end(), key) > 0) continue;
      for (const HandIn& hand_in : member.hand_ins) key_of.emplace(describe(hand_in.student), key);
    }
    for (std::size_t index = 0; index < students.size(); ++index) {
      const auto found = key_of.find(describe(students[index]));
      if (keys[index].empty() && found != key_of.end() && std::count(keys.begin(), keys.end(), found->second) == 0)
        keys[index] = found->second;
    }
  }
  std::set<std::string> taken;
  for (const auto& keyed : known.members) taken.insert(folded(keyed.first));
  for (std::size_t index = 0; index < students.size(); ++index) {
    if (keys[index].empty()) keys[index] = page_name(students[index].name, students[index].id, taken);
  }
  return keys;
}

bool is_repeat(const HandIn& a, const HandIn& b) {
  return std::tie(a.student.name, a.student.uploads, a.work) == std::tie(b.student.name, b.student.uploads, b.work);
}

Row remarks_on(const intake::Roster& roster, const std::string& path) {
  Row remarks{"remarks", path};
  remarks.insert(remarks.end(), roster.warnings.begin(), roster.warnings.end());
  for (const std::string& stray : roster.strays) remarks.push_back("the file " + visible(stray) + " belongs to no one");
  return remarks;
}

}  // namespace

std::vector<std::string> ClassRecord::add_download(const intake::Roster& roster, const std::string& path,
                                                   bool is_whole_class) {
  const std::vector<intake::Student> students = told_apart(roster.students);
  const std::vector<std::string> keys = keys_of(students, now_);
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const HandIn arrival{students[index], students[index].submission(), "", intake::order_of(students[index])};
    const Member& member = now_.members[keys[index]];
    const auto any = [&member](auto test) { return std::any_of(member.hand_ins.begin(), member.hand_ins.end(), test); };
    const bool is_outdated = any([&](const HandIn& one) { return one.is_later_than(arrival); });
    if (arrival.student.id.empty() && !member.hand_ins.empty() && member.counted().work.files != arrival.work.files)
      warnings.push_back(visible(member.key) + " has no id, and the new work under this name replaces the earlier");
    if (!any([&](const HandIn& one) { return is_repeat(one, arrival) && (is_outdated || &one == &member.counted()); }))
      add_hand_in(keys[index], arrival);
    if (is_outdated)
      warnings.push_back(visible(member.key) + " has handed in again since this download, and the later work counts");
  }
  for (const auto& [key, member] : now_.members) {
    const bool is_here = std::count(keys.begin(), keys.end(), key) > 0;
    if (is_here != member.is_dropped || (!is_here && !is_whole_class)) continue;
    warnings.push_back(is_here ? visible(key) + " is back in the class"
                               : "dropped " + visible(key) + " from the class");
    add({"dropped", key, is_here ? "no" : "yes"});
  }

  for (const auto& earlier : now_.remarks) {
    if (is_whole_class && earlier.first != path) add({"remarks", earlier.first});
  }
  const Row remarks = remarks_on(roster, path);
  if (remarks.size() > 2 || now_.remarks.contains(path)) add(remarks);
  return warnings;
}

}  // namespace reversi::marking::gradebook
