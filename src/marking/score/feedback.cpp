#include "marking/score/feedback.h"

#include <algorithm>
#include <map>

#include "marking/compile/outline.h"
#include "marking/score/advice_list.h"
#include "marking/score/program_advice.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

using State = FunctionFacts::State;

/// One mistake usually fails several kinds of call, and the simplest shows it best.
const Check& check_to_show(const FunctionFacts& function, Mark mark, const Part& part, CheckName name) {
  const Check* shown = find_check(function, mark, name);
  for (const CheckName other : part.failed) {
    const Check* check = find_check(function, mark, other);
    const bool are_answers = row_of(name).takes != nullptr && row_of(other).takes != nullptr;
    if (are_answers && check->listing.size() < shown->listing.size()) shown = check;
  }
  return *shown;
}

bool passes_none(const FunctionFacts& function, Mark mark) {
  return std::none_of(function.checks.begin(), function.checks.end(), [mark](const Check& check) {
    return check.mark == mark && check.outcome == Check::Outcome::kPassed;
  });
}

Cause cause_of_nothing(Mark mark, bool needs_ndebug = false) {
  if (mark == Mark::kAsserts) return {"no-assertions", "does not assert its preconditions"};
  return {"no-guards", needs_ndebug ? "has no guards for a build with NDEBUG" : "has no guards"};
}

Cause cause_of_aborts() { return {"aborts-always", "aborts on every valid call"}; }

/// The calls that explain a failed check: one for each cause, with the lines that cure that very call.
std::vector<Check> calls_to_show(const FunctionFacts& function, Mark mark, const Part& part, CheckName name) {
  if (row_of(name).takes == nullptr || function.causes.empty()) {
    Check check = check_to_show(function, mark, part, name);
    if (check.cause.words.empty()) check.cause.words = row_of(name).title;
    if (row_of(name).invalid_calls.empty() && function.always_aborts) check.cause = cause_of_aborts();
    if (mark != Mark::kCorrect && function.beats_a_stub && passes_none(function, mark))
      check.cause = cause_of_nothing(mark, check.needs_ndebug);
    return {check};
  }
  std::vector<Check> calls = function.causes;
  for (Check& call : calls) {
    for (const Check& check : function.checks) {
      if (check.has_failed() && check.listing == call.listing) call.lines = check.lines;
    }
  }
  return calls;
}

/// It says where, and never what: finding that is the student's exercise.
std::string lines_to_change(const FunctionFacts& function, const Check& check) {
  if (check.lines.empty()) return "";
  const auto line = [&](const Remark& one) {
    if (one.place.file.empty()) return std::string("another line");
    const bool is_elsewhere = one.place.file != function.place.file;
    return formatted("{}{}", is_elsewhere ? place_text(one.place) : formatted("line {}", one.place.line),
                     one.function == function.name ? "" : " in " + one.function);
  };
  return formatted("; {} {} puts it right", check.lines.size() == 1 ? "a small change to" : "a small change to each of",
                   joined(check.lines, ", ", line));
}

/// An unset variable holds a pattern here, but in the student's own build it may happen to be right.
bool may_use_unset_variable(const Facts& facts, const FunctionFacts& function) {
  return std::any_of(facts.warnings.begin(), facts.warnings.end(), [&](const Remark& warning) {
    const bool is_elsewhere = warning.function != function.name && is_given_function(warning.function);
    return warning.message.find("uninitialized") != std::string::npos && !is_elsewhere;
  });
}

/// Each term is explained once, in the first advice that uses it.
void explain_terms(std::vector<Advice>& all) {
  constexpr std::pair<const char*, const char*> kTerms[] = {
      {"a board of ", "a size is given as columns by rows"},
      {"a valid board of ", "a size is given as columns by rows"},
      {"no guards", "a guard is an if that returns 0 or false at once when an argument is invalid"},
      {"NDEBUG", "NDEBUG is defined by compiling with -DNDEBUG, which removes every assert with all that is in it"}};
  std::vector<std::string_view> explained;
  for (Advice& advice : all) {
    for (const auto& [term, meaning] : kTerms) {
      if ((advice.title + advice.text).find(term) == std::string::npos ||
          std::count(explained.begin(), explained.end(), meaning) > 0) {
        continue;
      }
      advice.notes.emplace_back(meaning);
      explained.emplace_back(meaning);
    }
  }
}

class Adviser {
 public:
  Adviser(const Facts& facts, const Score& score) : facts_(facts), score_(score) {}

  std::vector<Advice> advise() {
    advise_on_build();
    if (score_.is_measured) {
      for (std::size_t function = 0; function < facts_.functions.size(); ++function) {
        for (const Mark mark : kMarks) advise_on(function, mark);
      }
      advise_on_program(facts_, score_, list_);
      // Last, since no other loss follows from these.
      for (const Deduction& deduction : score_.deductions) advise_on(deduction);
    }
    std::vector<Advice> advice = list_.deepest_first();
    for (Advice& one : advice) {
      if (one.place.file.empty()) one.place = seen_at_[one.title];
    }
    explain_terms(advice);
    return advice;
  }

 private:
  void advise_on_build() {
    const checker::Result& program = facts_.program;
    if (!facts_.refusal.empty()) {
      list_.add(Depth::kBuild, advice_of("there is nothing to mark", facts_.refusal));
    } else if (!facts_.errors.empty()) {
      list_.add(Depth::kBuild,
                advice_of("it does not build", program.problem, program.details, facts_.errors.front().place));
    } else if (!score_.is_measured) {
      list_.add(Depth::kBuild, advice_of("it could not be tested",
                                         facts_.unprobed.empty() ? why_unmeasured(facts_) : facts_.unprobed));
    }
  }

  void advise_on(const Deduction& deduction) {
    Advice advice;
    Depth depth = Depth::kDeparture;
    if (deduction.kind == Deduction::Kind::kRepair) {
      const auto slip = [](const Remark& one) { return formatted("{} ({})", one.message, place_text(one.place)); };
      depth = Depth::kBuild;
      advice = advice_of("it builds only after a repair",
                         "it was marked with this put right: " + joined(facts_.repairs, ", ", slip), facts_.repair_diff,
                         facts_.repairs.front().place);
    } else if (deduction.kind == Deduction::Kind::kSignature) {
      const Remark& first = facts_.signatures.front();
      const auto call = [](const Remark& one) { return one.message; };
      advice = advice_of(first.function + " does not take the assignment's parameters",
                         "keep to the prototypes; it was marked by calling " + joined(facts_.signatures, " and ", call),
                         "", first.place);
    } else {
      advice = advice_of("#define NDEBUG switches every assertion off",
                         "leave that to the compiler's -DNDEBUG; it was marked without this line", "", facts_.ndebug);
    }
    advice.lost = deduction.points;
    advice.parts = {deduction.name};
    list_.add(depth, std::move(advice));
  }

  void advise_on(std::size_t index, Mark mark) {
    const FunctionFacts& function = facts_.functions.at(index);
    const Part& part = score_.functions.at(index).at(index_of(mark));
    if (part.is_whole) return;
    const auto depth = [&](Depth own) { return index < kStudentsFunctions ? own : Depth::kInstructors; };
    if (function.state != State::kWritten) {
      const std::size_t entry = list_.add(depth(Depth::kUnwritten), unwritten(function));
      list_.note_wrong_answers(function.name, entry);
      return list_.charge(entry, part);
    }
    if (mark == Mark::kAsserts && function.always_aborts) {
      const std::size_t entry = list_.add(depth(Depth::kAnswers), advice_of(function, cause_of_aborts(), "it aborts"));
      list_[entry].text += "; assertions count only once they let a valid call through";
      return list_.charge(entry, part);
    }
    if (part.failed.empty()) {
      list_.charge(list_.add(depth(Depth::kContracts),
                             advice_of(function, cause_of_nothing(mark), "it passes none of those checks by itself")),
                   part);
    }
    for (const CheckName name : part.failed) {
      const Depth own = !row_of(name).invalid_calls.empty() ? Depth::kContracts
                        : name == CheckName::kValid         ? Depth::kRefusesValidBoards
                                                            : Depth::kAnswers;
      const std::vector<Check> calls = calls_to_show(function, mark, part, name);
      for (const Check& call : calls) {
        const std::size_t entry = list_.add(depth(own), of_call(function, call));
        if (own != Depth::kContracts) list_.note_wrong_answers(function.name, entry);
        list_.charge(entry, part, part.failed.size() * calls.size());
      }
    }
  }

  Advice of_call(const FunctionFacts& function, const Check& call) {
    Advice advice = advice_of(function, call.cause, call.problem + lines_to_change(function, call));
    if (call.needs_ndebug && advice.title.find("NDEBUG") == std::string::npos) advice.title += Cause::kOnlyWithNdebug;
    const bool is_answer = row_of(call.name).invalid_calls.empty();
    if (call.can_be_pasted && !(is_answer && may_use_unset_variable(facts_, function)))
      advice.listing = (call.needs_ndebug ? "/* Compile this with -DNDEBUG. */\n" : "") + call.listing;
    advice.picture = call.picture;
    if (!call.lines.empty()) advice.place = call.lines.front().place;
    seen_at_.emplace(advice.title, call.seen_at);
    return advice;
  }

  const Facts& facts_;
  const Score& score_;
  AdviceList list_;
  /// By title. These become places last, since two mistakes that show on one line are still two.
  std::map<std::string, Place> seen_at_;
};

std::string reason_for_a_look(const Facts& facts) {
  if (std::string reason = why_unmeasured(facts); !reason.empty()) return reason;
  if (!facts.errors.empty()) return "it does not link, so only its functions were marked";
  if (!facts.rival.empty()) return facts.rival + " may be the solution that was meant";
  for (const FunctionFacts& function : std::span(facts.functions).first(kStudentsFunctions)) {
    if (function.state == State::kMissing) return function.name + " was not found";
  }
  return facts.program.unchecked() > 0 ? formatted("{} boards were left unchecked", facts.program.unchecked()) : "";
}

}  // namespace

std::string sentence_of(std::string note) {
  if (!note.empty() && 'a' <= note[0] && note[0] <= 'z') note[0] = static_cast<char>(note[0] - 'a' + 'A');
  return note + '.';
}

std::string unwritten_problem(State state) {
  switch (state) {
    case State::kStub: return "it gives one answer whatever the board";
    case State::kMissing: return "it is missing";
    case State::kOtherParameters: return "it cannot be called as the assignment declares it";
    default: return "it could not be tried";
  }
}

Feedback feedback(const Facts& facts, const Score& score) {
  Feedback result{Adviser(facts, score).advise(), facts.errors, facts.program.notes, facts.repair_diff,
                  reason_for_a_look(facts)};
  result.remarks.insert(result.remarks.end(), facts.faults.begin(), facts.faults.end());
  result.remarks.insert(result.remarks.end(), facts.warnings.begin(), facts.warnings.end());
  return result;
}

}  // namespace reversi::marking
