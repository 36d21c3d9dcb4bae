// This file decides who is who in a download, adds what is new in it to the record, and takes it back.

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

/// An arrival adds nothing if the record has it already, and it either counts or is older than what counts.
bool is_repeat(const HandIn& arrival, const Member& member) {
  return std::any_of(member.hand_ins.begin(), member.hand_ins.end(), [&](const HandIn& one) {
    const bool is_same = std::tie(one.student.name, one.student.uploads, one.work) ==
                         std::tie(arrival.student.name, arrival.student.uploads, arrival.work);
    // Releases before 2.2 recorded no fingerprint.
    const bool has_same_files =
        one.student.fingerprint.empty() || one.student.fingerprint == arrival.student.fingerprint;
    return is_same && has_same_files && (&one == &member.counted() || member.counted().is_later_than(arrival));
  });
}

/// A download that changed nothing has the present work of the students `up_to_date`. Returns true if it lacks some
/// that the last download brought, and is the first such one since.
bool differs_from_last(const std::set<std::string>& up_to_date, const Class& all) {
  if (all.downloads.size() < 2 || all.downloads.back().is_followed) return false;
  const Download& last = all.downloads.back();
  return std::any_of(last.before.begin(), last.before.end(), [&](const auto& keyed) {
    return all.members.at(keyed.first).counted().download == last.number && !up_to_date.contains(keyed.first);
  });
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
  std::set<std::string> up_to_date(keys.begin(), keys.end());
  // A download that changes nothing is not recorded as one, so that --undo never spends a step on it.
  const std::size_t last_download = now_.last_download;
  const auto begin_change = [&] {
    if (now_.last_download == last_download) add({"download", path});
  };
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const HandIn arrival{students[index], students[index].submission(), "", intake::order_of(students[index])};
    if (const auto known = now_.members.find(keys[index]); known != now_.members.end()) {
      if (known->second.counted().is_later_than(arrival)) {
        up_to_date.erase(keys[index]);
        warnings.push_back(visible(keys[index]) +
                           " has handed in again since this download, and the later work counts");
      }
      if (is_repeat(arrival, known->second)) continue;
    }
    begin_change();
    add_hand_in(keys[index], arrival);
  }
  for (const auto& [key, member] : now_.members) {
    const bool is_here = std::count(keys.begin(), keys.end(), key) > 0;
    if (is_here != member.is_dropped || (!is_here && !is_whole_class)) continue;
    if (!is_here) warnings.push_back("dropped " + visible(key) + " from the class");
    begin_change();
    add({"dropped", key, is_here ? "no" : "yes"});
  }
  if (now_.last_download == last_download && differs_from_last(up_to_date, now_)) add({"followed"});
  add_remarks(roster, path, is_whole_class);
  return warnings;
}

void ClassRecord::add_remarks(const intake::Roster& roster, const std::string& path, bool is_whole_class) {
  for (const auto& [other, remarks] : now_.remarks) {
    if (is_whole_class && other != path && !remarks.empty()) add({"remarks", other});
  }
  const Row remarks = remarks_on(roster, path);
  const Row known = now_.remarks.contains(path) ? now_.remarks.at(path) : Row();
  if (Row(remarks.begin() + 2, remarks.end()) != known) add(remarks);
}

std::vector<std::string> ClassRecord::drop(const std::set<std::string>& keys) {
  std::vector<std::string> warnings;
  for (const std::string& key : keys) {
    if (now_.members.at(key).is_dropped) continue;
    if (warnings.empty()) add({"download", "--drop " + joined(keys, " ")});
    add({"dropped", key, "yes"});
    warnings.push_back("dropped " + visible(key) + " from the class");
  }
  return warnings;
}

std::vector<std::string> ClassRecord::undo(const std::function<bool(const Member&)>& is_repaired) {
  // After a crash the marker runs the same command again, which must finish that undo and not start another.
  if (!now_.undone || is_download_open_) {
    if (now_.downloads.size() < 2)
      throw Failure(
          "only the first download is left, and it makes the class; to start anew, name another folder with --out");
    Row entry{"undo"};
    for (const auto& [key, before] : now_.downloads.back().before) {
      if (is_repaired(now_.members.at(key))) entry.push_back(key);
    }
    add(entry);
  }
  std::vector<std::string> changes;
  for (const auto& [key, before] : now_.undone->before) {
    const auto found = now_.members.find(key);
    const bool has_left = found == now_.members.end() || found->second.is_dropped;
    changes.push_back(visible(key) + (has_left                     ? " is no longer in the class"
                                      : found->second.has_new_work ? " has the earlier work again"
                                                                   : " is in the class as before"));
  }
  return changes;
}

}  // namespace reversi::marking::gradebook
