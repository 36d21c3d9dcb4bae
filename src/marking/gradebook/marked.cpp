#include "marking/gradebook/marked.h"

#include "marking/gradebook/names.h"
#include "marking/report/row.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

std::vector<std::string> looks_at(const Marked& marked) {
  const StudentResult& result = marked.result;
  const Score& score = result.score;
  std::vector<std::string> looks;
  // Points in the decision, even an adjustment of 0, show that the marker has looked.
  if (!result.decision.score && !(result.decision.adjust && score.is_measured)) {
    if (!marked.feedback.needs_a_look.empty()) looks.push_back(marked.feedback.needs_a_look);
    for (const std::string& doubt : marked.sources.work.doubts) {
      if (doubt != marked.feedback.needs_a_look) looks.push_back(doubt);
    }
    if (!score.is_measured) looks.emplace_back("there is no total until you give a score");
  }
  for (const std::string& part : result.grade.awaited)
    looks.push_back(formatted("there is no total until you mark {}", part));
  return looks;
}

}  // namespace

StudentResult unmarked(const HandIn& hand_in) {
  StudentResult result;
  static_cast<intake::Student&>(result) = hand_in.student;
  result.name = shown_name(result.name);
  result.id = shown_name(result.id);
  return result;
}

Marked mark_student(const HandIn& hand_in, Sources sources, const Facts& facts, const Rubric& rubric,
                    const Decision& decision) {
  Marked marked;
  StudentResult& result = marked.result = unmarked(hand_in);
  result.is_edited = !sources.edits.empty();
  if (const std::string code = own_code_of(hand_in.work.files); !code.empty()) result.own_code = {code};

  const SourceResult assessed = assess(facts, rubric);
  marked.text = assessed.text(facts.program, {});
  marked.feedback = assessed.feedback;
  marked.files = facts.files;
  marked.about_files = sources.work.notes;
  marked.about_files.insert(marked.about_files.end(), sources.work.doubts.begin(), sources.work.doubts.end());
  marked.sources = std::move(sources);

  result.score = assessed.score;
  result.decision = decision;
  result.grade = grade(result.score, rubric, decision);
  for (const Advice& advice : marked.feedback.advice) {
    if (advice.parts.empty() && advice.lost == 0 && result.score.is_measured) continue;
    if (marked.sources.work.refusal.empty() && !advice.follows) result.mistakes.push_back(advice.topic());
    if (!result.problem.empty()) continue;
    result.problem = advice.title;
    result.detail = advice.text;
  }
  result.looks = looks_at(marked);
  return marked;
}

}  // namespace reversi::marking::gradebook
