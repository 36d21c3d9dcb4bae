#include "marking/gradebook/importers.h"

#include <algorithm>
#include <stdexcept>

namespace reversi::test {
namespace {

using Line = std::vector<std::string>;

/// Not the product's reader, so that the two cannot share a mistake.
std::vector<Line> lines_in(const std::string& csv) {
  std::vector<Line> lines{{""}};
  bool is_quoted = false;
  for (const char byte : csv.substr(csv.starts_with("\xef\xbb\xbf") ? 3 : 0)) {
    if (byte == '"') {
      is_quoted = !is_quoted;
    } else if (byte == '\n' && !is_quoted) {
      lines.push_back({""});
    } else if (byte == ',' && !is_quoted) {
      lines.back().emplace_back();
    } else if (byte != '\r') {
      lines.back().back() += byte;
    }
  }
  if (lines.back() == Line{""}) lines.pop_back();
  return lines;
}

std::size_t column_in(const Line& headings, const std::string& heading) {
  return std::find(headings.begin(), headings.end(), heading) - headings.begin();
}

void require_that(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

}  // namespace

void Canvas::import(const std::string& csv) {
  std::vector<Line> lines = lines_in(csv);
  const Line headings = lines.at(0);
  const std::size_t section = column_in(headings, "Section");
  require_that(headings.size() > 3 && headings[0] == "Student" && headings[1] == "ID" && section < headings.size(),
               "invalid header row");
  lines.erase(lines.begin());
  std::sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) { return a.at(1) < b.at(1); });
  for (std::size_t column = section + 1; column < headings.size(); ++column) {
    const std::size_t open = headings[column].rfind('(') + 1;
    const std::string assignment = headings[column].substr(open, headings[column].size() - open - 1);
    if (!grades.contains(assignment)) continue;
    for (const Line& line : lines) {
      if (line[0].find("Points Possible") != std::string::npos) maxima[assignment] = line.at(column);
      if (line[1].empty()) continue;
      // An empty cell is posted like any other, and each post is for the whole group.
      grades[assignment][line[1]] = line.at(column);
      for (const Line& group : groups) {
        if (column_in(group, line[1]) == group.size()) continue;
        for (const std::string& member : group) grades[assignment][member] = line[column];
      }
    }
  }
}

int Moodle::import(const std::string& csv, bool allows_updating) {
  const std::vector<Line> lines = lines_in(csv);
  const auto column = [&](std::size_t which) { return column_in(lines.at(0), headings.at(which)); };
  require_that(std::max({column(0), column(1), column(2)}) < lines[0].size(), "invalid grade import");
  int taken = 0;
  for (std::size_t row = 1; row < lines.size(); ++row) {
    Participant& one = participants.at(lines[row].at(column(0)).substr(word.size()));
    if (one.was_touched && !allows_updating) continue;
    if (column(3) < lines[0].size()) one.comment = lines[row].at(column(3));
    std::string grade = lines[row].at(column(1));
    std::replace(grade.begin(), grade.end(), ',', '.');
    if (grade.empty() || one.is_locked || std::stod(grade) > maximum) continue;
    one.grade = grade;
    ++taken;
  }
  return taken;
}

void Brightspace::import(const std::string& csv) {
  const std::vector<Line> lines = lines_in(csv);
  const Line& headings = lines.at(0);
  require_that(headings.back() == "End-of-Line Indicator", "no end of line");
  require_that(column_in(headings, "Last Name") == headings.size(), "names are not to be imported");
  for (std::size_t row = 1; row < lines.size(); ++row) {
    require_that(lines[row].back() == "#", "no end of line");
    const std::string user = lines[row].at(column_in(headings, "Username")).substr(1);
    for (std::size_t column = 0; column < headings.size(); ++column) {
      if (const std::size_t end = headings[column].find(" Points Grade"); end != std::string::npos)
        grades[headings[column].substr(0, end)][user] = lines[row].at(column);
    }
  }
}

}  // namespace reversi::test
