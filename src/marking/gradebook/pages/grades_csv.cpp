#include <algorithm>

#include "checker/report/csv.h"
#include "core/reading/byte_order_mark.h"
#include "marking/gradebook/pages/pages.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {

std::string grades_csv(const Gradebook& book) {
  // Without the byte-order mark, Excel reads the names in a legacy encoding.
  std::string text = std::string(kUtf8Bom) + "student,id,score";
  for (const Part& part : book.students.at(0).score.parts()) text += ',' + part.name;
  std::replace(text.begin(), text.end(), ' ', '_');
  text += ",late,problem";
  for (const HandPart& part : book.by_hand) text += ',' + checker::csv_cell(part.name);
  text += "\r\n";
  const auto cell = [](std::optional<double> points) { return ',' + (points ? points_text(*points) : ""); };
  for (const StudentResult& student : book.students) {
    text += checker::csv_cell(student.name) + ',' + checker::csv_cell(student.id) + cell(student.grade.total);
    for (const Part& part : student.score.parts()) text += student.score.is_measured ? cell(part.earned) : ",";
    const char* const late = !student.late ? "" : *student.late ? "yes" : "no";
    text += formatted(",{},{}", late,
                      checker::csv_cell(student.problem + (student.detail.empty() ? "" : ": " + student.detail)));
    text += joined(student.decision.by_hand, "", cell) + "\r\n";
  }
  return text;
}

}  // namespace reversi::marking::gradebook
