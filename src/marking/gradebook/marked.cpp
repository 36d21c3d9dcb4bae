#include "marking/gradebook/marked.h"

#include "marking/gradebook/names.h"
#include "marking/report/row.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

std::vector<std::string> looks_at(const Marked& marked) {
  const Standing& standing = marked.standing;
  const Score& score = standing.score;
  std::vector<std::string> looks;
  // Points in the decision, even an adjustment of 0, show that the marker has looked.
  if (!standing.decision.score && !(standing.decision.adjust && score.is_measured)) {
    if (!marked.feedback.needs_a_look.empty()) looks.push_back(marked.feedback.needs_a_look);
    for (const std::string& doubt : marked.sources.work.doubts) {
      if (doubt != marked.feedback.needs_a_look) looks.push_back(doubt);
    }
    if (!score.is_measured) looks.emplace_back("there is no total until you give a score");
  }
  for (const std::string& part : standing.grade.awaited)
    looks.push_back(formatted("there is no total until you mark {}", part));
  return looks;
}

}  // namespace

Standing unmarked(const HandIn& hand_in) {
  Standing standing;
  static_cast<intake::Student&>(standing) = hand_in.student;
  standing.name = shown_name(standing.name);
  standing.id = shown_name(standing.id);
  return standing;
}

Marked mark_student(const HandIn& hand_in, Sources sources, const Facts& facts, const Rubric& rubric,
                    const Decision& decision) {
  Marked marked;
  Standing& standing = marked.standing = unmarked(hand_in);
  standing.is_edited = !sources.edits.empty();
  if (const std::string code = own_code_of(hand_in.work.files); !code.empty()) standing.own_code = {code};

  const SourceResult result = assess(facts, rubric);
  marked.text = result.text(facts.program, {});
  marked.feedback = result.feedback;
  marked.files = facts.files;
  marked.about_files = sources.work.notes;
  marked.about_files.insert(marked.about_files.end(), sources.work.doubts.begin(), sources.work.doubts.end());
  marked.sources = std::move(sources);

  standing.score = result.score;
  standing.decision = decision;
  standing.grade = grade(standing.score, rubric, decision);
  for (const Advice& advice : marked.feedback.advice) {
    if (advice.parts.empty() && advice.lost == 0 && standing.score.is_measured) continue;
    if (marked.sources.work.refusal.empty() && !advice.follows) standing.mistakes.push_back(advice.topic());
    if (!standing.problem.empty()) continue;
    standing.problem = advice.title;
    standing.detail = advice.text;
  }
  standing.looks = looks_at(marked);
  return marked;
}

}  // namespace reversi::marking::gradebook
