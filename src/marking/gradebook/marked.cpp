#include "marking/gradebook/marked.h"

#include "marking/gradebook/names.h"
#include "marking/report/row.h"
#include "support/text/shell.h"

namespace reversi::marking::gradebook {

std::string Gradebook::command(const std::string& folder) const {
  return "reversi mark --out " + shell_quoted_path(folder) + options;
}

StudentResult unmarked(const Member& member) {
  StudentResult result;
  static_cast<intake::Student&>(result) = member.counted().student;
  result.key = member.key;
  result.name = shown_name(result.name);
  result.id = shown_name(result.id);
  return result;
}

Marked mark_student(const Member& member, Sources sources, const Facts& facts, const Rubric& rubric,
                    const Decision& decision) {
  Marked marked;
  StudentResult& result = marked.result = unmarked(member);
  result.is_edited = !sources.edits.empty();
  // A repair makes no copy, but work that came by mail is the only code that its student has.
  std::string code = own_code_of(member.counted().work.files);
  if (code.empty() && result.is_edited) code = own_code_of(sources.work.files);
  if (!code.empty()) result.own_code = {code};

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
    if (marked.sources.work.refusal.empty()) result.mistakes.push_back(advice.topic());
    if (!result.problem.empty()) continue;
    result.problem = advice.title;
    result.detail = advice.text;
  }
  return marked;
}

}  // namespace reversi::marking::gradebook
