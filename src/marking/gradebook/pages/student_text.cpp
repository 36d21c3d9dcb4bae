#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/pages/source_listing.h"

namespace reversi::marking::gradebook {
namespace {

/// In place of the line with the checker's score, since a person may have had the last word.
std::string grade_text(const Standing& standing) {
  const Grade& grade = standing.grade;
  std::string text;
  for (const Grade::Term& term : grade.terms) text += formatted("{}: {}\n", term.name, term.points);
  text += grade.total ? formatted("score: {} of {}\n", points_text(*grade.total), points_text(grade.out_of))
                      : "score: no total yet\n";
  if (!standing.decision.reason.empty()) text += formatted("reason: {}\n", standing.decision.reason);
  if (!standing.decision.comment.empty()) text += formatted("comment: {}\n", standing.decision.comment);
  return text;
}

}  // namespace

std::string student_text(const Marked& marked) {
  const Standing& standing = marked.standing;
  std::string text = "Reversi feedback for " + standing.name;
  if (!standing.id.empty()) text += ", ID " + standing.id;
  if (standing.late.value_or(false)) text += ", handed in late";
  text += "\n\n" + marked.text.substr(0, ('\n' + marked.text).rfind("\nscore: ")) + grade_text(standing);
  for (const std::string& note : marked.about_files) text += formatted("note: {}\n", note);
  for (const std::string& note : marked.feedback.notes) text += formatted("note: {}\n", note);
  if (!marked.sources.edits.empty()) text += "\nThe marker changed your code:\n" + marked.sources.edits;
  return text + source_text(marked);
}

}  // namespace reversi::marking::gradebook
