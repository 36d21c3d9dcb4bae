#include <algorithm>

#include "marking/gradebook/names.h"
#include "marking/gradebook/upload/upload.h"

namespace reversi::marking::gradebook {
namespace {

/// Where the digits start that end the text.
std::size_t last_number_in(std::string_view text) { return text.find_last_not_of("0123456789") + 1; }

/// Canvas refuses a file without Section, and allows only certain runs of columns between ID and Section.
std::set<std::size_t> canvas_student_columns(Table& table, std::size_t id) {
  const std::set<std::string> allowed{
      "SIS Login ID,", "SIS User ID,SIS Login ID,", "SIS User ID,SIS Login ID,Integration ID,",
      "SIS User ID,SIS Login ID,Root Account,", "SIS User ID,SIS Login ID,Integration ID,Root Account,"};
  if (!table.column("Section")) table.insert_column(id + 1, "Section");
  const std::size_t section = *table.column("Section");
  std::string between;
  for (std::size_t column = id + 1; column < section; ++column) between += table.heading(column) + ',';
  std::set<std::size_t> columns{section};
  for (std::size_t column = 0; column < section; ++column) {
    if (column <= id || allowed.contains(between)) columns.insert(column);
  }
  return columns;
}

/// An assignment is headed "Reversi (7002)". The rows without an ID say how grades are posted, and what they are out
/// of.
std::optional<Export> canvas_export(Table& table) {
  const bool has_two_names = table.heading(0) == "LastName";
  const std::size_t id = has_two_names ? 2 : 1;
  if ((!has_two_names && table.heading(0) != "Student") || table.heading(id) != "ID") return std::nullopt;
  Export found{intake::Platform::kCanvas, "Grades > Import", {"the assignment must display its grade as points"}};
  found.needed = canvas_student_columns(table, id);
  std::optional<std::size_t> maxima;
  for (const std::size_t row : table.rows()) {
    const std::string name = (has_two_names ? table.at(row, 1) + ' ' : "") + table.at(row, 0);
    if (!table.at(row, id).empty()) found.people.push_back({row, name, normalised_cell(table.at(row, id))});
    if (table.at(row, id).empty() && !table.at(row, 0).empty() && !maxima) maxima = row;
  }
  for (std::size_t column = id + 1; column < table.width(); ++column) {
    const std::string heading = table.heading(column);
    if (!heading.ends_with(')')) continue;
    const std::string title = heading.substr(0, last_number_in(heading.substr(0, heading.size() - 1)));
    const std::string maximum = maxima ? table.at(*maxima, column) : "";
    if (title.ends_with(" (") && !maximum.starts_with('('))
      found.columns.push_back({column, title.substr(0, title.size() - 2), maximum});
  }
  return found;
}

/// An item is headed "Reversi Points Grade <Numeric MaxPoints:20 Weight:10>". No column has the download's ids.
std::optional<Export> brightspace_export(const Table& table) {
  if (!table.column("End-of-Line Indicator")) return std::nullopt;
  const std::optional<std::size_t> first = table.column("First Name");
  const std::optional<std::size_t> last = table.column("Last Name");
  if (!first || !last)
    throw table.failure(table.heading_row(),
                        "only names can join this to the class; export it with First Name and Last Name");
  Export found{intake::Platform::kBrightspace, "Grades > Enter Grades > Import"};
  for (const char* heading : {"OrgDefinedId", "Username", "End-of-Line Indicator"}) {
    if (const std::optional<std::size_t> column = table.column(heading)) found.needed.insert(*column);
  }
  if (found.needed.size() == 1) throw table.failure(table.heading_row(), "export it with OrgDefinedId or Username");
  for (const std::size_t row : table.rows())
    found.people.push_back({row, table.at(row, *first) + ' ' + table.at(row, *last), ""});
  constexpr std::string_view kMaximum = "MaxPoints:";
  for (std::size_t column = 0; column < table.width(); ++column) {
    const std::string heading = table.heading(column);
    const std::size_t end = heading.rfind(" Points Grade");
    if (end == std::string::npos) continue;
    const std::size_t label = heading.find(kMaximum, end);
    const std::string rest = label == std::string::npos ? "" : heading.substr(label + kMaximum.size());
    found.columns.push_back({column, heading.substr(0, end), rest.substr(0, rest.find_first_of(" >"))});
  }
  return found;
}

/// After the maximum come "Grade can be changed", the date of the submission and the date of the grade. The comments
/// follow, and may look like dates too.
void read_moodle_dates(const Table& table, Export& found) {
  const auto has_dates = [&](std::size_t column) {
    return std::all_of(found.people.begin(), found.people.end(), [&](const Export::Person& person) {
      const std::string cell = table.at(person.row, column);
      return cell == "-" || std::count_if(cell.begin(), cell.end(), [](char c) { return '0' <= c && c <= '9'; }) >= 7;
    });
  };
  std::vector<std::size_t> dates;
  for (std::size_t column = found.columns.back().index + 2; column < table.width(); ++column) {
    if (has_dates(column)) dates.push_back(column);
  }
  const std::optional<std::size_t> named = table.column("Last modified (grade)");
  if (!named && (dates.empty() || table.column("Last modified (submission)")))
    throw table.failure(table.heading_row(), "Moodle needs its 'Last modified (grade)'");
  found.needed = {0, named ? *named : dates[dates.size() > 1 ? 1 : 0]};
  const std::size_t open = table.column("Grade can be changed").value_or((dates.empty() ? *named : dates[0]) - 1);
  const auto noes =
      words_of_name("no non nein nee nej nei ei ne nem nie nu não hayır нет ні όχι いいえ 否 아니오 لا לא");
  std::set<std::string> answers;
  for (Export::Person& person : found.people) {
    person.is_locked = noes.contains(without_accents(table.at(person.row, open)));
    answers.insert(person.is_locked ? "" : table.at(person.row, open));
  }
  if (answers.size() > 1 && !answers.contains(""))
    found.advice.push_back("it will skip those whose '" + visible(table.heading(open)) + "' says no");
}

/// The headings are in the teacher's language, so this goes by the cells: each row starts as "Participant 101" does,
/// and the grade stands before a maximum that is the same for all.
std::optional<Export> moodle_export(const Table& table) {
  const std::vector<std::size_t> rows = table.rows();
  if (rows.empty() || table.width() < 6) return std::nullopt;
  Export found{intake::Platform::kMoodle,
               "the assignment's Upload grading worksheet",
               {"tick 'Allow updating records that have been modified more recently', or Moodle may skip anyone who "
                "already has a grade or feedback"}};
  const std::string word = table.at(rows[0], 0).substr(0, last_number_in(table.at(rows[0], 0)));
  for (const std::size_t row : rows) {
    const std::string identifier = table.at(row, 0);
    if (word.empty() || identifier == word || identifier.substr(0, last_number_in(identifier)) != word)
      return std::nullopt;
    found.people.push_back({row, table.at(row, 1), identifier.substr(word.size())});
  }
  for (std::size_t column = 1; column + 1 < table.width(); ++column) {
    const std::string maximum = table.at(rows[0], column + 1);
    const auto fits = [&](std::size_t row) {
      return table.at(row, column + 1) == maximum &&
             (table.at(row, column).empty() || number_in_cell(table.at(row, column)));
    };
    if (number_in_cell(maximum) && std::all_of(rows.begin(), rows.end(), fits))
      found.columns.push_back({column, table.heading(column), maximum});
  }
  if (!found.columns.empty()) read_moodle_dates(table, found);
  return found;
}

}  // namespace

std::optional<Export> read_export(Table& table) {
  std::optional<Export> found = canvas_export(table);
  // Only Canvas detects semicolons. Moodle's form starts out with commas, and no importer takes tabs unasked.
  if (!found || table.separator() != ';') table.set_separator(',');
  if (!found) found = brightspace_export(table);
  return found ? found : moodle_export(table);
}

}  // namespace reversi::marking::gradebook
