#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/pages/source_listing.h"

namespace reversi::marking::gradebook {
namespace {

/// In place of the line with the checker's score, since a person may have had the last word.
std::string grade_text(const StudentResult& result) {
  const Grade& grade = result.grade;
  std::string text;
  for (const Grade::Term& term : grade.terms) text += formatted("{}: {}\n", term.name, term.points);
  text += grade.total ? formatted("score: {} of {}\n", points_text(*grade.total), points_text(grade.out_of))
                      : "score: no total yet\n";
  if (!result.decision.reason.empty()) text += formatted("reason: {}\n", result.decision.reason);
  if (!result.decision.comment.empty()) text += formatted("comment: {}\n", result.decision.comment);
  return text;
}

}  // namespace

std::string student_text(const Marked& marked) {
  const StudentResult& result = marked.result;
  std::string text = "Reversi feedback for " + result.name;
  if (!result.id.empty()) text += ", ID " + result.id;
  if (result.late.value_or(false)) text += ", handed in late";
  text += "\n\n" + marked.text.substr(0, ('\n' + marked.text).rfind("\nscore: ")) + grade_text(result);
  for (const std::string& note : marked.about_files) text += formatted("note: {}\n", note);
  for (const std::string& note : marked.feedback.notes) text += formatted("note: {}\n", note);
  if (!marked.sources.edits.empty()) text += "\nThe marker changed your code:\n" + marked.sources.edits;
  return text + source_text(marked);
}

}  // namespace reversi::marking::gradebook
