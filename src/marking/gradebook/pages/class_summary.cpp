#include <algorithm>

#include "core/printing/visible.h"
#include "marking/gradebook/pages/html.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/pages/statistics.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

std::string short_list(std::string_view heading, const std::vector<std::string>& lines, std::size_t most = 10) {
  if (lines.empty()) return "";
  std::string text = formatted("\n{}:\n", heading);
  for (std::size_t index = 0; index < lines.size() && index < most; ++index) text += formatted("  {}\n", lines[index]);
  return lines.size() > most ? formatted("{}  and {} more, in the overview\n", text, lines.size() - most) : text;
}

std::string looks_text(const Gradebook& book) {
  const auto held = std::count_if(book.students.begin(), book.students.end(), std::mem_fn(&StudentResult::is_held));
  if (held == 0) return "";
  std::string text = formatted("\nThese need a look. Until then, {} held back from upload.csv and feedback.zip.\n",
                               held == 1 ? "1 student is" : formatted("{} students are", held));
  for (const LookGroup& group : look_groups(book.students)) {
    std::vector<std::string> lines;
    lines.reserve(group.details.size());
    for (const auto& [student, detail] : group.details)
      lines.push_back(student->distinct_name() + (detail.empty() ? "" : ": " + detail));
    text += short_list(capitalised(group.kind), lines);
    if (!group.accept.empty())
      text += formatted("  {}: {} --accept {}\n", group.advice, book.command(book.out), group.accept);
  }
  return text;
}

}  // namespace

std::string class_summary(const Gradebook& book, std::size_t unchanged, const std::string& folder) {
  std::string text = formatted("Marked {} student{}", book.students.size(), book.students.size() == 1 ? "" : "s");
  if (book.platform != intake::Platform::kNone) text += formatted(" from {}", platform_name(book.platform));
  if (unchanged > 0) text += formatted(" ({} unchanged since the last run)", unchanged);
  if (const Spread spread = spread_of(book.students); spread.count > 0) {
    text += formatted(". The median is {} out of {}", points_text(spread.median),
                      points_text(book.students[0].grade.out_of));
  }
  std::vector<std::string> changes;
  for (const StudentResult& student : book.students) {
    if (!student.change.empty()) changes.push_back(student.distinct_name() + ": " + student.change);
  }
  std::vector<std::string> copies;
  for (const Group& group : copies_among(book.students))
    copies.push_back(joined(group.members, "; ", std::mem_fn(&StudentResult::distinct_name)));
  text += book.has_earlier_run && changes.empty() ? ". No total has changed.\n" : ".\n";
  text += short_list("Took back " + book.undone, book.undo_changes, book.undo_changes.size()) +
          short_list("These totals have changed", changes) + looks_text(book) +
          short_list("These have the same code", copies) + short_list("About the downloads", book.remarks);
  for (const Step& step : book.steps) {
    std::vector<std::string> pages;
    pages.reserve(step.students.size());
    for (const std::size_t index : step.students) pages.push_back(folder + visible(book.students[index].page));
    text += !pages.empty()      ? short_list(capitalised(step.text), pages)
            : step.file.empty() ? formatted("\n{}.\n", capitalised(step.text))
                                : formatted("\nUpload {}{} {}.\n", folder, step.file, step.text);
    for (const std::string& remark : step.remarks) text += formatted("  {}\n", remark);
  }
  return text;
}

}  // namespace reversi::marking::gradebook
