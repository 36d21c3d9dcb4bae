// These doubts are about the student: who they are, and whether their work is for this assignment.

#include <algorithm>

#include "marking/gradebook/names.h"
#include "marking/gradebook/review/review.h"
#include "marking/intake/entry.h"

namespace reversi::marking::gradebook {
namespace {

using intake::Platform;

/// An origin says where hand-ins came from. Most platforms do not name the assignment.
struct Origin {
  std::set<Platform> platforms;
  std::set<std::string> assignments;

  void add(const HandIn& hand_in) {
    platforms.insert(hand_in.student.platform);
    assignments.merge(intake::assignments_of(hand_in.student));
  }

  [[nodiscard]] bool covers(const Origin& other) const {
    return std::includes(platforms.begin(), platforms.end(), other.platforms.begin(), other.platforms.end()) &&
           (assignments.empty() ||
            std::includes(assignments.begin(), assignments.end(), other.assignments.begin(), other.assignments.end()));
  }

  [[nodiscard]] std::string text() const {
    const auto name = [](Platform one) { return one == Platform::kNone ? "plain files" : platform_name(one); };
    return joined(platforms, " and ", name) +
           (assignments.empty() ? "" : ", assignment " + joined(assignments, " and ", visible));
  }
};

/// This holds a member's names in the form in which they are compared, since every pair of members is.
struct Person {
  const Member* member;
  const intake::Student* student;
  std::vector<ComparableName> names;
};

bool is_anonymous(const intake::Student& student) { return student.name == "anonymous"; }

bool share_an_attachment(const Member& a, const Member& b) {
  const auto is_same = [](const HandIn& one, const HandIn& other) {
    return !one.order.empty() && one.order == other.order;
  };
  return std::find_first_of(a.hand_ins.begin(), a.hand_ins.end(), b.hand_ins.begin(), b.hand_ins.end(), is_same) !=
         a.hand_ins.end();
}

/// A platform lists nobody twice in one download, and a marker gives nobody two folders of one name.
bool are_listed_apart(const Member& a, const Member& b) {
  for (const HandIn& one : a.hand_ins) {
    for (const HandIn& other : b.hand_ins) {
      const auto [first, second] = std::tie(one.student, other.student);
      if (one.download != other.download || first.platform != second.platform) continue;
      if (first.id.empty())
        return first.name != intake::base_name(second.name) && second.name != intake::base_name(first.name);
      // Two downloads from Canvas may have been given at once, and each may have a group under another member's id.
      if (first.id != second.id &&
          (first.platform != Platform::kCanvas || (first.folder == second.folder && !first.is_group)))
        return true;
    }
  }
  return false;
}

/// What fewer students than this have in common may well be chance.
constexpr std::size_t kManyStudents = 5;

/// Returns true if the download brought other work for most of those who were in the class after it.
bool replaces_most_work(const Download& download, const Class& all) {
  std::size_t replaced = 0;
  std::size_t class_size = download.class_size;
  for (const auto& [key, before] : download.before) {
    const std::vector<HandIn>& hand_ins = all.members.at(key).hand_ins;
    if (before.hand_ins == 0) ++class_size;
    if (before.hand_ins == 0 || before.hand_ins == hand_ins.size()) continue;
    const HandIn& arrival = hand_ins[before.hand_ins];
    if (arrival.download == download.number && arrival.digest != hand_ins[before.hand_ins - 1].digest) ++replaced;
  }
  return replaced >= kManyStudents && 2 * replaced > class_size;
}

/// Finds the downloads that look like another assignment's as a whole. It gives the reason for each one's number.
std::map<std::size_t, std::string> suspect_downloads(const Class& all, const std::vector<Evidence>& students) {
  std::map<std::size_t, std::size_t> falls;
  for (const Evidence& one : students) {
    const std::optional<Snapshot>& accepted = one.member->accepted;
    if (accepted && accepted->work != one.now.work && may_have_fallen(*accepted, one.now))
      ++falls[one.member->counted().download];
  }
  std::map<std::size_t, std::string> suspects;
  for (const Download& download : all.downloads) {
    if (download.number <= all.inherited_downloads) continue;
    const std::size_t fallen = falls[download.number];
    const std::size_t among =
        fallen >= kManyStudents ? std::min(download.before.size(), download.class_size) : download.class_size;
    if (replaces_most_work(download, all)) {
      suspects[download.number] = "it came in a download with other work for most of the class";
    } else if (fallen > 1 && 2 * fallen > among) {
      suspects[download.number] = "it came in a download that lowered most scores";
    }
  }
  return suspects;
}

class IdentityReview {
 public:
  IdentityReview(const Class& all, const std::vector<Evidence>& students)
      : all_(all), suspects_(suspect_downloads(all, students)) {
    std::map<std::string, std::size_t> bearers;
    std::size_t founders = 0;
    for (const auto& [key, member] : all.members) {
      if (!is_founder(member)) continue;
      ++founders;
      ++bearers[member.hand_ins[0].student.name];
      class_origin_.add(member.hand_ins[0]);
    }
    for (const auto& [key, member] : all.members) {
      Person& person = people_[key] = {&member, &member.counted().student, {}};
      for (const HandIn& one : member.hand_ins) {
        // In anonymous marking everyone has the same name, which then says nothing.
        const std::size_t count = bearers[one.student.name];
        if (count < 2 || 2 * count <= founders || one.student.is_group)
          person.names.emplace_back(intake::base_name(one.student.name));
      }
    }
  }

  [[nodiscard]] std::vector<Doubt> doubts_about(const Evidence& evidence) const {
    const Member& member = *evidence.member;
    std::vector<Doubt> doubts;
    add_lookalikes(member, !evidence.now.repair.empty(), doubts);
    add_history(member, doubts);
    if (!is_founder(member)) add_arrival(member, doubts);
    add_suspect_downloads(member, doubts);
    if (member.rejoined != 0)
      doubts.push_back({{"a student who was dropped is back", ""},
                        formatted("back {}", member.rejoined),
                        member.rejoined <= all_.inherited_downloads});
    return doubts;
  }

 private:
  /// The first download makes the class.
  [[nodiscard]] bool is_founder(const Member& member) const {
    return member.hand_ins[0].download == all_.downloads.at(0).number;
  }

  /// Before 2.2, a change of the row settled the doubts about all the hand-ins that had been reported by then.
  static bool has_decided_since(const Member& member, const Member& about) {
    return about.hand_ins.back().time < member.rows.back().time;
  }

  static bool was_dropped_with_repair(const Member& member) {
    return member.is_dropped && member.shown && !member.shown->repair.empty() &&
           member.shown->repair != Snapshot::kUnknown;
  }

  static bool resemble(const Person& a, const Person& b) {
    const auto [first, second] = std::tie(*a.student, *b.student);
    if (!first.id.empty() && first.id == second.id) return true;
    // Anonymous grading on Canvas gives each student another id, but leaves the numbers of their files.
    if (first.platform == Platform::kCanvas && second.platform == Platform::kCanvas &&
        is_anonymous(first) != is_anonymous(second))
      return share_an_attachment(*a.member, *b.member);
    const bool have_ids = !first.id.empty() && !second.id.empty();
    for (const ComparableName& one : a.names) {
      if (first.id.empty() && one.has_word(second.id)) return true;
      for (const ComparableName& other : b.names) {
        if (have_ids ? one.is_same_as(other) : one.overlaps(other) || (second.id.empty() && other.has_word(first.id)))
          return true;
      }
    }
    return false;
  }

  void add_lookalikes(const Member& member, bool is_repaired, std::vector<Doubt>& doubts) const {
    const Person& person = people_.at(member.key);
    for (const auto& [key, other] : people_) {
      const Member& rival = *other.member;
      // A dropped row still matters to one that came after it, which may be the same student without their repair.
      if (&rival == &member || (rival.is_dropped && rival.hand_ins[0].download >= member.hand_ins[0].download))
        continue;
      if (are_listed_apart(member, rival) || !resemble(person, other)) continue;
      const Look look =
          rival.is_dropped
              ? Look{"a newcomer may be a student who was dropped, whose repair and decision do not carry over",
                     visible(key)}
              : Look{"two rows may be one student or group; if so, accept one and drop the other with --drop NAME-ID",
                     formatted("{} may be {}", visible(member.key), visible(key)), Look::Remedy::kChoose};
      const bool was_settled = has_decided_since(member, rival) ||
                               (rival.is_dropped && member.hand_ins[0].download <= all_.inherited_downloads);
      doubts.push_back({look, key + rival.counted().digest, was_settled});
      // Choosing one of two rows does not show that the marker means to give up the other one's repair.
      if (!is_repaired && was_dropped_with_repair(rival)) {
        doubts.push_back(
            {{"you had repaired a row that was dropped, and may be the same student", "see replaced/" + visible(key)},
             "repair of " + key,
             was_settled});
      }
    }
  }

  static void add_history(const Member& member, std::vector<Doubt>& doubts) {
    std::map<std::string, std::string> names;
    Origin origin;
    for (const HandIn& one : member.hand_ins) {
      names.emplace(folded(one.student.name), shown_name(one.student.name));
      origin.add(one);
    }
    const std::string all_names = joined(names, " and ", [](const auto& name) { return name.second; });
    if (names.size() > 1)
      doubts.push_back(
          {{"one id has come under several names", all_names}, all_names, has_decided_since(member, member)});
    if (origin.platforms.size() > 1 || origin.assignments.size() > 1)
      doubts.push_back({{kOtherAssignment, "it came from " + origin.text()},
                        origin.text() + member.counted().digest,
                        has_decided_since(member, member)});
  }

  /// A newcomer is ordinary only with an id, and from the platform and the assignment of the class.
  void add_arrival(const Member& member, std::vector<Doubt>& doubts) const {
    const HandIn& first = member.hand_ins[0];
    const bool is_inherited = first.download <= all_.inherited_downloads;
    Origin origin;
    origin.add(first);
    if (first.student.id.empty()) {
      doubts.push_back({{"a newcomer has no id, so only the name says who they are", ""}, "no id", is_inherited});
    } else if (!class_origin_.covers(origin)) {
      doubts.push_back(
          {{kOtherAssignment, formatted("it came from {}, and the class from {}", origin.text(), class_origin_.text())},
           "origin",
           is_inherited});
    }
  }

  /// Canvas and Gradescope keep a student's id from one assignment to the next, and do not name the assignment.
  void add_suspect_downloads(const Member& member, std::vector<Doubt>& doubts) const {
    for (const HandIn& one : member.hand_ins) {
      const Platform platform = one.student.platform;
      if ((platform == Platform::kCanvas || platform == Platform::kGradescope) && suspects_.contains(one.download))
        doubts.push_back({{kOtherAssignment, suspects_.at(one.download)}, formatted("download {}", one.download)});
    }
  }

  static constexpr const char* kOtherAssignment = "the work may be for another assignment";

  const Class& all_;
  std::map<std::size_t, std::string> suspects_;
  Origin class_origin_;
  std::map<std::string, Person> people_;
};

}  // namespace

void add_doubts_about_identity(const Class& all, std::vector<Evidence>& students) {
  const IdentityReview review(all, students);
  for (Evidence& one : students) {
    for (Doubt& doubt : review.doubts_about(one)) one.doubts.push_back(std::move(doubt));
  }
}

}  // namespace reversi::marking::gradebook
