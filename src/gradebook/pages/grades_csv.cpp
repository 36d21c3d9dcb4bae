#include <algorithm>

#include "gradebook/pages/pages.h"
#include "io/format.h"
#include "marking/report/csv.h"
#include "reading/byte_order_mark.h"

namespace reversi::gradebook {

std::string grades_csv(const Gradebook& book) {
  // Without the byte-order mark, Excel reads the names in a legacy encoding.
  std::string text = std::string(kUtf8Bom) + "student,id,score";
  for (const check::Part& part : book.students.at(0).score.parts()) text += ',' + part.name;
  std::replace(text.begin(), text.end(), ' ', '_');
  text += ",late,problem\r\n";
  for (const Standing& student : book.students) {
    text += formatted("{},{},{}", check::csv_cell(student.name), check::csv_cell(student.id),
                      check::points_text(student.score.total));
    for (const check::Part& part : student.score.parts()) text += ',' + check::points_text(part.earned);
    const char* const late = !student.late ? "" : *student.late ? "yes" : "no";
    text += formatted(",{},{}\r\n", late,
                      check::csv_cell(student.problem + (student.detail.empty() ? "" : ": " + student.detail)));
  }
  return text;
}

}  // namespace reversi::gradebook
