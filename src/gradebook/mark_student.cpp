#include "gradebook/mark_student.h"

#include <algorithm>

#include "marking/report/report.h"
#include "printing/visible.h"

namespace reversi::gradebook {
namespace {

/// Unlike visible(), this keeps the wide spaces and joiners that some scripts need.
std::string shown_name(std::string name) {
  std::replace(name.begin(), name.end(), '\t', ' ');
  return harmless(name);
}

void extend(std::vector<std::string>& texts, const std::vector<std::string>& more) {
  texts.insert(texts.end(), more.begin(), more.end());
}

}  // namespace

Marked mark_student(const intake::Student& student, const intake::Submission& work, check::Facts facts,
                    const check::Rubric& rubric) {
  Marked marked;
  Standing& standing = marked.standing;
  standing.name = shown_name(student.name);
  standing.id = shown_name(student.id);
  standing.late = student.late;
  standing.has_work = facts.refusal.empty();

  check::Row row = check::row_of(standing.name, facts, rubric);
  check::SourceResult& source = row.source.value();
  extend(source.feedback.notes, work.notes);
  extend(source.feedback.notes, work.doubts);
  standing.score = source.score;
  for (const check::Advice& advice : source.feedback.advice) {
    if (advice.parts.empty()) continue;
    if (standing.has_work && !advice.follows) standing.mistakes.push_back(advice.title);
    if (!standing.problem.empty()) continue;
    standing.problem = advice.title;
    standing.detail = advice.text;
  }
  if (!source.feedback.needs_a_look.empty()) standing.doubts.push_back(source.feedback.needs_a_look);
  extend(standing.doubts, work.doubts);

  marked.text = check::feedback_text(row);
  marked.feedback = std::move(source.feedback);
  marked.facts = std::move(facts);
  return marked;
}

}  // namespace reversi::gradebook
