#include "marking/score/feedback.h"

#include <algorithm>
#include <map>

#include "support/text/format.h"

namespace reversi::marking {
namespace {

using State = FunctionFacts::State;

/// Deepest first: each can be the cause of those after it.
enum class Depth {
  kBuild,
  kUnwritten,
  kRefusesValidBoards,
  kMemory,
  kAnswers,
  kMoves,
  kContracts,
  kLayout,
  kDeparture,
  kInstructors
};

Advice advice_of(std::string title, std::string text, std::string listing = "", Place place = {}) {
  return {std::move(title), std::move(text), std::move(listing), std::move(place), {}};
}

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

Cause cause_of_nothing(Mark mark) {
  return mark == Mark::kAsserts ? Cause{"no-assertions", "does not assert its preconditions"}
                                : Cause{"no-guards", "has no guards for a build with NDEBUG"};
}

Cause cause_of_aborts() { return {"aborts-always", "aborts on every valid call"}; }

Advice advice_of(const FunctionFacts& function, const Cause& cause, std::string text) {
  Advice advice = advice_of(formatted("{} {}", function.name, cause.words), std::move(text));
  advice.cause = cause.name;
  advice.function = function.place;
  advice.last_line = function.last_line;
  return advice;
}

/// The calls that explain a failed check: one for each cause, with the lines that cure that very call.
std::vector<Check> calls_to_show(const FunctionFacts& function, Mark mark, const Part& part, CheckName name) {
  if (row_of(name).takes == nullptr || function.causes.empty()) {
    Check check = check_to_show(function, mark, part, name);
    if (check.cause.words.empty()) check.cause.words = row_of(name).title;
    if (row_of(name).breaches.empty() && function.always_aborts) check.cause = cause_of_aborts();
    if (mark != Mark::kCorrect && function.beats_a_stub && passes_none(function, mark))
      check.cause = cause_of_nothing(mark);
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

const char* failure_of(const checker::Result& program) {
  if (program.verdict == checker::Verdict::kCrash && !program.ends_badly) return "crashes on valid boards";
  if (program.verdict == checker::Verdict::kTimeout && !program.ends_badly) return "does not finish on valid boards";
  return program.right_moves() == 0 ? "names no right move" : "names wrong moves";
}

double lost_in(const Part& part) { return part.out_of - part.earned; }

class Adviser {
 public:
  Adviser(const Facts& facts, const Score& score) : facts_(facts), score_(score) {}

  std::vector<Advice> advise() {
    advise_on_build();
    if (score_.is_measured) {
      for (std::size_t function = 0; function < facts_.functions.size(); ++function) {
        for (const Mark mark : kMarks) advise_on(function, mark);
      }
      advise_on_moves();
      advise_on_memory();
      advise_on_layout();
      // Last, since no other loss follows from these.
      for (const Deduction& deduction : score_.deductions) advise_on(deduction);
    }
    for (auto& entry : found_) {
      if (entry.second.place.file.empty()) entry.second.place = seen_at_[entry.second.title];
    }
    std::stable_sort(found_.begin(), found_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Advice> advice;
    advice.reserve(found_.size());
    for (auto& entry : found_) advice.push_back(std::move(entry.second));
    return advice;
  }

 private:
  /// The advice of that title or about that line to change, which is `fresh` if there is none yet.
  Advice& advice_on(Depth depth, Advice fresh) {
    const auto is_of_code = [](Depth one) { return one > Depth::kUnwritten && one < Depth::kLayout; };
    const auto same = std::find_if(found_.begin(), found_.end(), [&](const auto& one) {
      const bool shares_line = fresh.place.line > 0 && one.second.place == fresh.place;
      return one.second.title == fresh.title || (shares_line && is_of_code(depth) && is_of_code(one.first));
    });
    return same != found_.end() ? same->second : found_.emplace_back(depth, std::move(fresh)).second;
  }

  static void charge(Advice& advice, const Part& part, std::size_t shares = 1) {
    advice.lost += lost_in(part) / static_cast<double>(shares);
    if (part.out_of > 0 && (advice.parts.empty() || advice.parts.back() != part.name))
      advice.parts.push_back(part.name);
  }

  /// For points that only follow from another mistake. False if there is none so deep.
  bool pass_on(const Part& part, Depth at_most) {
    const auto cause =
        std::min_element(found_.begin(), found_.end(), [](auto& a, auto& b) { return a.first < b.first; });
    if (cause == found_.end() || cause->first > at_most) return false;
    charge(cause->second, part);
    return true;
  }

  static Advice unwritten(const FunctionFacts& function) {
    Advice advice = advice_of(function, {"not-implemented", "is not implemented"}, unwritten_problem(function.state));
    advice.place = function.place;
    return advice;
  }

  void advise_on_build() {
    const checker::Result& program = facts_.program;
    if (!facts_.refusal.empty()) {
      advice_on(Depth::kBuild, advice_of("there is nothing to mark", facts_.refusal));
    } else if (!facts_.errors.empty()) {
      advice_on(Depth::kBuild,
                advice_of("it does not build", program.problem, program.details, facts_.errors.front().place));
    } else if (!score_.is_measured) {
      advice_on(Depth::kBuild, advice_of("it could not be tested",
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
    advice_on(depth, std::move(advice));
  }

  void advise_on(std::size_t index, Mark mark) {
    const FunctionFacts& function = facts_.functions.at(index);
    const Part& part = score_.functions.at(index).at(index_of(mark));
    if (part.is_whole) return;
    const auto depth = [&](Depth own) { return index < kStudentsFunctions ? own : Depth::kInstructors; };
    if (function.state != State::kWritten)
      return charge(advice_on(depth(Depth::kUnwritten), unwritten(function)), part);
    if (mark == Mark::kAsserts && function.always_aborts) {
      Advice& advice = advice_on(depth(Depth::kAnswers), advice_of(function, cause_of_aborts(), "it aborts"));
      advice.text += "; assertions count only once they let a valid call through";
      return charge(advice, part);
    }
    if (part.failed.empty()) {
      charge(advice_on(depth(Depth::kContracts),
                       advice_of(function, cause_of_nothing(mark), "it passes none of those checks by itself")),
             part);
    }
    for (const CheckName name : part.failed) {
      const Depth own = !row_of(name).breaches.empty() ? Depth::kContracts
                        : name == CheckName::kValid    ? Depth::kRefusesValidBoards
                                                       : Depth::kAnswers;
      const std::vector<Check> calls = calls_to_show(function, mark, part, name);
      for (const Check& call : calls)
        charge(advice_on(depth(own), of_call(function, call)), part, part.failed.size() * calls.size());
    }
  }

  Advice of_call(const FunctionFacts& function, const Check& call) {
    Advice advice = advice_of(function, call.cause, call.problem + lines_to_change(function, call));
    advice.listing = call.listing;
    advice.picture = call.picture;
    if (!call.lines.empty()) advice.place = call.lines.front().place;
    seen_at_.emplace(advice.title, call.seen_at);
    return advice;
  }

  void advise_on_memory() {
    if (score_.memory.is_whole) return;
    if (facts_.faults.empty()) {
      pass_on(score_.memory, Depth::kMoves);
      return;
    }
    const Remark& fault = facts_.faults.front();
    const std::string within = fault.function.empty() ? "" : formatted("in {}, ", fault.function);
    // Where the error shows need not be where it is made.
    const bool has_other_cause = std::any_of(found_.begin(), found_.end(), [&](const auto& one) {
      return one.first >= Depth::kAnswers && one.first <= Depth::kContracts && one.second.place == facts_.fault_line;
    });
    const Place place = facts_.fault_line.line > 0 && has_other_cause ? facts_.fault_line : fault.place;
    charge(advice_on(Depth::kMemory, advice_of("there is a memory error", within + fault.message, "", place)),
           score_.memory);
  }

  /// The sentence, the listing and the board are all of the program's smallest failing input.
  [[nodiscard]] Advice of_smallest_input(std::string title, std::string text) const {
    const checker::Result& program = facts_.program;
    Advice advice = advice_of(std::move(title), std::move(text), program.details);
    advice.board = program.failing_board;
    if (program.reproducer) advice.input = program.reproducer->input;
    return advice;
  }

  void advise_on_moves() {
    const checker::Result& program = facts_.program;
    if (score_.moves.is_whole ||
        (program.verdict == checker::Verdict::kBuildError && pass_on(score_.moves, Depth::kBuild)))
      return;
    // No move can be found until the last of these is written, whatever becomes of checkstate.
    for (std::size_t index = kStudentsFunctions - 1; index > 0 && program.moves_found() == 0; --index) {
      const FunctionFacts& function = facts_.functions.at(index);
      if (function.state == State::kStub)
        return charge(advice_on(Depth::kUnwritten, unwritten(function)), score_.moves);
    }
    const bool follows = std::any_of(found_.begin(), found_.end(), [](const auto& one) {
      return one.first == Depth::kAnswers || one.first == Depth::kRefusesValidBoards;
    });
    Advice advice = of_smallest_input(formatted("{}the program {}", follows ? "so " : "", failure_of(program)),
                                      program.boards() == 0 ? "no board of the input fits its GameBoard"
                                                            : formatted("{} of {} are right; {}", program.right_moves(),
                                                                        program.boards(), program.problem));
    advice.follows = follows;
    charge(advice_on(Depth::kMoves, std::move(advice)), score_.moves);
  }

  void advise_on_layout() {
    const checker::Result& program = facts_.program;
    const Part& part = score_.layout;
    if (part.is_whole) return;
    // What is wrong with the moves is why the layout was not seen, or not wholly earned.
    const auto of_moves =
        std::find_if(found_.begin(), found_.end(), [](auto& one) { return one.first == Depth::kMoves; });
    if (part.failed.empty() && of_moves != found_.end()) return charge(of_moves->second, part);
    if (part.failed.empty()) pass_on(part, Depth::kMoves);
    // The details are about a wrong move if there is one.
    const bool owns_details = program.right_moves() == program.boards();
    for (const CheckName name : part.failed) {
      const bool is_ending = name == CheckName::kEnding;
      std::string title(row_of(name).title);
      std::string text = !is_ending     ? program.layout.problem
                         : owns_details ? program.problem
                                        : "it crashes, hangs or reports failure when its input ends";
      const bool shows_input = owns_details && is_ending == program.ends_badly;
      charge(advice_on(Depth::kLayout, shows_input ? of_smallest_input(title, text) : advice_of(title, text)), part,
             part.failed.size());
    }
  }

  const Facts& facts_;
  const Score& score_;
  std::vector<std::pair<Depth, Advice>> found_;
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
