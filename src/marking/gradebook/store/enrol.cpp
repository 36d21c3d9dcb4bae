#include "marking/gradebook/store/enrol.h"

#include <algorithm>
#include <map>

#include "marking/gradebook/names.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

/// A platform's id outlasts a change of name, except on Moodle, where a team may have a participant's number. The
/// result is an index, or the size of the class for a newcomer.
std::size_t place_in(const ClassList& list, const intake::Student& student, const std::vector<bool>& is_taken) {
  std::set<std::string> none;
  const std::string page = page_name(student.name, student.id, none);
  const std::string name = shown_name(student.name);
  std::size_t place = list.students.size();
  for (std::size_t index = 0; index < list.students.size(); ++index) {
    const Enrolled& one = list.students[index];
    if (is_taken[index]) continue;
    if (one.student.id == student.id && shown_name(one.student.name) == name) return index;
    const bool has_its_id = !student.id.empty() && one.student.id == student.id &&
                            one.student.platform == student.platform && student.platform != intake::Platform::kMoodle;
    if (has_its_id || (one.versions.empty() && one.page == page)) place = index;
  }
  return place;
}

/// Two of one name and id would be one student in the decisions, so the second is "NAME (2)".
std::vector<intake::Student> told_apart(std::vector<intake::Student> students) {
  std::map<std::pair<std::string, std::string>, int> bearers;
  for (intake::Student& student : students) {
    if (const int number = ++bearers[{student.name, student.id}]; number > 1)
      student.name += formatted(" ({})", number);
  }
  return students;
}

void take_work(Enrolled& one, intake::Student student, const std::string& origin, bool is_whole_class,
               Enrolment& result) {
  intake::Submission work = std::exchange(student.submission, nullptr)();
  const std::string version = digest_of(work.files);
  if (one.versions.empty() || version != one.versions.back()) {
    const bool is_known = std::find(one.versions.begin(), one.versions.end(), version) != one.versions.end();
    if (is_known && origin != one.origin && !is_whole_class) {
      result.warnings.push_back(shown_name(student.name) +
                                " has handed in again since this download, and the later work counts");
      return;
    }
    if (!one.versions.empty())
      result.warnings.push_back(shown_name(student.name) + " has handed in other work, which replaces the earlier");
    result.outdated.push_back(one.page);
    one.versions.push_back(version);
    one.first_score.clear();
  }
  one.student = std::move(student);
  one.work = std::move(work);
  one.origin = origin;
}

}  // namespace

Enrolment enrol(ClassList& list, const intake::Roster& roster, const std::string& origin, bool is_whole_class) {
  Enrolment result;
  std::set<std::string> pages;
  for (const Enrolled& one : list.students) pages.insert(folded(one.page));
  std::vector<bool> is_taken(list.students.size() + roster.students.size());
  for (const intake::Student& student : told_apart(roster.students)) {
    const std::size_t place = place_in(list, student, is_taken);
    if (place == list.students.size()) list.students.emplace_back().page = page_name(student.name, student.id, pages);
    is_taken[place] = true;
    take_work(list.students[place], student, origin, is_whole_class, result);
  }
  for (std::size_t index = list.students.size(); is_whole_class && index-- > 0;) {
    if (is_taken[index]) continue;
    result.outdated.push_back(list.students[index].page);
    result.warnings.push_back(formatted("dropped {} from the class", visible(list.students[index].page)));
    list.students.erase(list.students.begin() + static_cast<std::ptrdiff_t>(index));
  }
  std::stable_sort(list.students.begin(), list.students.end(), [](const Enrolled& a, const Enrolled& b) {
    return folded(a.student.name) < folded(b.student.name);
  });

  std::erase_if(list.remarks, [&](const auto& remark) { return is_whole_class || remark.first == origin; });
  for (const std::string& warning : roster.warnings) list.remarks.emplace_back(origin, warning);
  for (const std::string& path : roster.strays)
    list.remarks.emplace_back(origin, formatted("the file {} belongs to no one", visible(path)));
  return result;
}

}  // namespace reversi::marking::gradebook
