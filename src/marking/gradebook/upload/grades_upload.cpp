#include <algorithm>
#include <map>

#include "marking/gradebook/names.h"
#include "marking/gradebook/upload/upload.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

/// As Canvas reads "1,000.00", only the last separator is the decimal one.
double maximum_in(std::string text, double otherwise) {
  const std::size_t decimal = text.find_last_of(".,");
  if (const std::size_t other = text.find_first_of(".,"); other != decimal) text.erase(other, 1);
  const double maximum = number_in_cell(text).value_or(0);
  return maximum > 0 ? maximum : otherwise;
}

/// With a decimal comma if the `example` has one.
std::string written_like(const std::string& example, double points) {
  std::string text = points_text(points);
  const std::size_t decimal = example.find_last_of(".,");
  if (decimal != std::string::npos) std::replace(text.begin(), text.end(), '.', example[decimal]);
  return text;
}

/// Moodle numbers participants anew for each assignment, and a team's folder has a number of another kind. So there
/// the name must agree too: it may follow a team's, or be the "Participant" of anonymous marking.
bool is_same_participant(const StudentResult& student, const Export::Person& person, const std::string& identifier) {
  const auto own = words_of_name(student.name + ' ' + student.id);
  const auto listed = words_of_name(person.name);
  const auto word = words_of_name(identifier.substr(0, identifier.size() - person.id.size()));
  return (!listed.empty() && std::includes(own.begin(), own.end(), listed.begin(), listed.end())) ||
         word == words_of_name(student.name) || word == words_of_name(student.name.substr(0, student.name.rfind(' ')));
}

/// Sentences, each with the people of whom it holds.
using Lists = std::map<std::string, std::vector<std::string>>;

/// Of two rows that may be one student, the marker chooses one by settling its look.
void prefer_the_chosen(std::vector<const StudentResult*>& claim) {
  const auto is_disputed = [](const StudentResult* one) { return one != nullptr && one->is_disputed(); };
  if (!std::all_of(claim.begin(), claim.end(), is_disputed)) std::erase_if(claim, is_disputed);
}

/// For each person of the export, the students who could be that person.
std::vector<std::vector<const StudentResult*>> claims_on(const Export& found, const Table& table,
                                                         const std::vector<StudentResult>& students, Lists& lists,
                                                         std::set<const StudentResult*>& confirmed) {
  std::vector<std::multiset<std::string>> names;
  names.reserve(found.people.size());
  for (const Export::Person& person : found.people) names.push_back(words_of_name(person.name));
  std::vector<std::vector<const StudentResult*>> claims(found.people.size());
  for (const StudentResult& student : students) {
    const bool has_id =
        student.platform == found.platform && !student.id.empty() && found.platform != intake::Platform::kBrightspace;
    const auto name = words_of_name(student.name);
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < found.people.size(); ++index) {
      if (has_id ? found.people[index].id == student.id : names[index] == name) places.push_back(index);
    }
    if (places.size() != 1) {
      lists[places.empty() ? "marked, but not in the export" : "left out, since several have the name"].push_back(
          student.distinct_name());
    } else if (const Export::Person& person = found.people[places[0]];
               has_id && found.platform == intake::Platform::kMoodle &&
               !is_same_participant(student, person, table.at(person.row, 0))) {
      lists["left out, since the export has another name for the number"].push_back(student.distinct_name());
      continue;
    } else if (has_id) {
      confirmed.insert(&student);
    }
    for (const std::size_t place : places) claims[place].push_back(places.size() == 1 ? &student : nullptr);
  }
  for (auto& claim : claims) prefer_the_chosen(claim);
  return claims;
}

/// Why the person's row is left out of the upload, or null.
const char* obstacle_to(const Export::Person& person, const std::string& before, const StudentResult& student) {
  if (!before.empty() && !number_in_cell(before)) return "left out, since they are excused or graded in words";
  if (person.is_locked) return "left out, since their grade cannot be changed";
  if (!student.grade.total) return "held back, since they have no total";
  return student.is_held() ? "held back, since they need a look" : nullptr;
}

/// Returns what the marker must know about how the platform takes these points, or null.
const char* caveat_about(double points, double maximum, intake::Platform platform) {
  if (platform == intake::Platform::kBrightspace && points > maximum)
    return "above the maximum, which Brightspace caps unless the item has Can Exceed";
  if (platform != intake::Platform::kMoodle) return nullptr;
  if (points > maximum) return "capped at the maximum, since a higher grade would be skipped";
  return points_text(points) == "0" ? "enter these by hand, since the newest Moodle skips a grade of 0" : nullptr;
}

}  // namespace

GradesUpload::GradesUpload(const std::string& name, const std::string& text, const std::string& column,
                           const std::string& earlier)
    : table_(name, text) {
  const std::optional<Export> found = read_export(table_);
  if (!found)
    throw Failure(visible(name) + " is not a gradebook from Canvas or Brightspace, nor Moodle's grading worksheet");
  export_ = *found;
  const std::vector<Export::Column>& all = export_.columns;
  if (all.empty())
    throw Failure(visible(name) + " has no column that takes points; the assignment must be graded in points");
  const std::string wanted = in_lower_case(column.empty() ? earlier : column);
  std::vector<Export::Column> chosen;
  std::copy_if(all.begin(), all.end(), std::back_inserter(chosen), [&](const Export::Column& one) {
    return in_lower_case(table_.heading(one.index)) == wanted || in_lower_case(one.title) == wanted;
  });
  if (wanted.empty()) chosen = all;
  if (chosen.size() != 1) {
    throw Failure(formatted(
        "{} in {}; name one of these with --column:\n{}",
        chosen.empty() ? formatted("no column of points is called '{}'", visible(column.empty() ? earlier : column))
                       : "several columns could be this assignment's",
        visible(name),
        joined(all, "\n", [this](const Export::Column& one) { return "  " + visible(table_.heading(one.index)); })));
  }
  column_ = chosen[0];
}

GradesUpload::Filled GradesUpload::fill(const std::vector<StudentResult>& students) const {
  Filled filled;
  Table table = table_;
  Lists lists;
  const double out_of = students.at(0).grade.out_of;
  const double maximum = maximum_in(column_.maximum, out_of);

  const auto claims = claims_on(export_, table_, students, lists, filled.confirmed);
  std::vector<std::size_t> rows;
  for (std::size_t index = 0; index < claims.size(); ++index) {
    const Export::Person& person = export_.people[index];
    const std::string before = table.at(person.row, column_.index);
    const auto list = [&](const char* sentence, const std::string& more = "") {
      lists[sentence].push_back(shown_name(person.name) + more);
    };
    const StudentResult* const student = claims[index].size() == 1 ? claims[index][0] : nullptr;
    if (claims[index].empty()) list("in the export only");
    if (claims[index].size() > 1) list("left out, since several students could be meant");
    filled.matches_anyone = filled.matches_anyone || !claims[index].empty();
    if (student == nullptr) continue;
    if (const char* const obstacle = obstacle_to(person, before, *student)) {
      list(obstacle);
      continue;
    }
    const double points = *student->grade.total * maximum / out_of;
    if (const char* const caveat = caveat_about(points, maximum, export_.platform)) list(caveat);
    const bool is_capped = export_.platform == intake::Platform::kMoodle;
    const std::string cell = written_like(column_.maximum, is_capped ? std::min(points, maximum) : points);
    if (!before.empty() && number_in_cell(before) != number_in_cell(cell))
      list("had another grade in the export, which is replaced", formatted(" ({})", before));
    table.set(person.row, column_.index, cell);
    rows.push_back(person.row);
  }
  std::set<std::size_t> columns = export_.needed;
  columns.insert(column_.index);
  table.keep_only(rows, columns);
  filled.text = table.text();
  std::string scaled =
      maximum != out_of ? formatted(", scaled from {} points to {}", points_text(out_of), points_text(maximum)) : "";
  if (maximum_in(column_.maximum, 0) == 0)
    scaled = formatted(", out of {}, as the export gives no maximum", points_text(out_of));
  filled.step.text = formatted("to {}, under {}. It has {} grade{} in '{}'{}", intake::platform_name(export_.platform),
                               export_.where, rows.size(), rows.size() == 1 ? "" : "s", visible(heading()), scaled);
  filled.step.remarks = export_.advice;
  for (const auto& [sentence, names] : lists) filled.step.remarks.push_back(sentence + ": " + joined(names, "; "));
  return filled;
}

}  // namespace reversi::marking::gradebook
