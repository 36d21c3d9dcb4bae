#include "marking/score/feedback.h"

#include <algorithm>
#include <map>

#include "io/format.h"

namespace reversi::check {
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
  kInstructors
};

std::string contract_title(const std::string& function, const std::string& check) {
  const std::map<std::string_view, const char*> breaches{{"null", "a NULL board"},
                                                         {"size", "an invalid size"},
                                                         {"player", "an invalid player"},
                                                         {"cell", "a cell that is off the board"},
                                                         {"step", "a direction that is no single step"}};
  const auto breach = breaches.find(check);
  return breach != breaches.end() ? formatted("{} does not handle {}", function, breach->second) : "";
}

std::string answers_title(const FunctionFacts& function) {
  return function.name + (function.always_aborts ? " aborts on every call" : " gives wrong answers");
}

/// One mistake usually fails several kinds of call. @pre Some check of the part is of such a kind.
const Check& simplest_wrong_answer(const FunctionFacts& function, const Part& part) {
  const auto bulk = [&](const std::string& name) {
    const Check& check = *find_check(function, Mark::kCorrect, name);
    const bool is_answer = contract_title(function.name, name).empty() && name != "ndebug";
    return std::pair(!is_answer, check.listing.size());
  };
  return *find_check(function, Mark::kCorrect,
                     *std::min_element(part.failed.begin(), part.failed.end(),
                                       [&](const std::string& a, const std::string& b) { return bulk(a) < bulk(b); }));
}

const char* failure_of(const Result& program) {
  if (program.verdict == Verdict::kCrash && !program.ends_badly) return "crashes on valid boards";
  if (program.verdict == Verdict::kTimeout && !program.ends_badly) return "does not finish on valid boards";
  return program.right_moves() == 0 ? "names no right move" : "names wrong moves";
}

double lost_in(const Part& part) { return part.out_of - part.earned; }

class Adviser {
 public:
  Adviser(const Facts& facts, const Score& score) : facts_(facts), score_(score) {}

  std::vector<Advice> advise() {
    advise_on_build();
    for (std::size_t function = 0; function < facts_.functions.size(); ++function) {
      for (const Mark mark : kMarks) advise_on(function, mark);
    }
    advise_on_memory();
    advise_on_moves();
    advise_on_layout();
    std::stable_sort(found_.begin(), found_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Advice> advice;
    advice.reserve(found_.size());
    for (auto& entry : found_) advice.push_back(std::move(entry.second));
    return advice;
  }

 private:
  /// The advice of that title, which is `fresh` if there is none yet.
  Advice& advice_on(Depth depth, Advice fresh) {
    const auto same =
        std::find_if(found_.begin(), found_.end(), [&](const auto& one) { return one.second.title == fresh.title; });
    return same != found_.end() ? same->second : found_.emplace_back(depth, std::move(fresh)).second;
  }

  static void charge(Advice& advice, const Part& part, double lost) {
    advice.lost += lost;
    if (part.out_of > 0 && (advice.parts.empty() || advice.parts.back() != part.name))
      advice.parts.push_back(part.name);
  }

  /// Null if there is none so deep.
  Advice* deepest(Depth at_most) {
    const auto found =
        std::min_element(found_.begin(), found_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    return found != found_.end() && found->first <= at_most ? &found->second : nullptr;
  }

  /// For points that only follow from another mistake. False if there is none so deep.
  bool pass_on(const Part& part, Depth at_most) {
    Advice* cause = deepest(at_most);
    if (cause != nullptr) charge(*cause, part, lost_in(part));
    return cause != nullptr;
  }

  static Advice fresh(std::string title, std::string text, std::string listing = "", Place place = {}) {
    return {std::move(title), std::move(text), std::move(listing), std::move(place), {}};
  }

  static Advice unwritten(const FunctionFacts& function) {
    return fresh(function.name + " is not implemented", unwritten_problem(function.state), "", function.place);
  }

  void advise_on_build() {
    const Result& program = facts_.program;
    if (!facts_.refusal.empty() || (program.verdict == Verdict::kBuildError && facts_.errors.empty())) {
      advice_on(Depth::kBuild, fresh("there is nothing to mark", facts_.refusal));
    } else if (program.verdict == Verdict::kBuildError) {
      advice_on(Depth::kBuild,
                fresh("it does not build", program.problem, program.details, facts_.errors.front().place));
    } else if (!facts_.unprobed.empty()) {
      advice_on(Depth::kBuild, fresh("the functions cannot be called by themselves", facts_.unprobed,
                                     program.verdict == Verdict::kPass ? program.details : ""));
    }
  }

  void advise_on(std::size_t index, Mark mark) {
    const FunctionFacts& function = facts_.functions.at(index);
    const Part& part = score_.functions.at(index).at(index_of(mark));
    if (part.is_whole || (function.state == State::kNotProbed && pass_on(part, Depth::kBuild))) return;
    const auto depth = [&](Depth own) { return index < kStudentsFunctions ? own : Depth::kInstructors; };
    if (function.state != State::kWritten) {
      return charge(advice_on(depth(Depth::kUnwritten), unwritten(function)), part, lost_in(part));
    }
    if (mark == Mark::kAsserts && function.always_aborts) {
      Advice& advice =
          advice_on(depth(Depth::kAnswers), fresh(answers_title(function), "it aborts", "", function.place));
      advice.text += "; assertions count only once they let a valid call through";
      return charge(advice, part, lost_in(part));
    }
    if (part.failed.empty()) {
      return charge(
          advice_on(depth(Depth::kContracts), fresh(title_for_nothing(function.name, mark),
                                                    "it passes none of those checks by itself", "", function.place)),
          part, lost_in(part));
    }
    for (const std::string& name : part.failed) {
      std::string title = contract_title(function.name, name);
      const bool is_answer = title.empty() && name != "ndebug";
      const Check& check = is_answer ? simplest_wrong_answer(function, part) : *find_check(function, mark, name);
      Depth own = Depth::kContracts;
      if (title.empty()) {
        title = name == "ndebug" ? function.name + " goes wrong with NDEBUG" : answers_title(function);
        own = name == "valid" ? Depth::kRefusesValidBoards : Depth::kAnswers;
      } else if (part.earned == 0 && mark != Mark::kCorrect && function.beats_a_stub && passes_none(function, mark)) {
        title = title_for_nothing(function.name, mark);
      }
      charge(advice_on(depth(own), fresh(title, check.problem + hint_for(function, check), check.listing, check.place)),
             part, lost_in(part) / static_cast<double>(part.failed.size()));
    }
  }

  static bool passes_none(const FunctionFacts& function, Mark mark) {
    return std::none_of(function.checks.begin(), function.checks.end(), [mark](const Check& check) {
      return check.mark == mark && check.outcome == Check::Outcome::kPassed;
    });
  }

  static std::string title_for_nothing(const std::string& function, Mark mark) {
    return function +
           (mark == Mark::kAsserts ? " does not assert its preconditions" : " has no guards for a build with NDEBUG");
  }

  [[nodiscard]] std::string hint_for(const FunctionFacts& function, const Check& check) const {
    if (check.name == "ndebug") return "; NDEBUG removes each assert, with any work that is done inside it";
    if (check.mark != Mark::kCorrect || !contract_title(function.name, check.name).empty()) return "";
    for (const Remark& warning : facts_.warnings) {
      if (warning.function == function.name && warning.message.find("unused") == std::string::npos) {
        return formatted("; see {}: {}", place_text(warning.place), warning.message);
      }
    }
    if (function.needs_main) return "; it depends on what main or readGameBoard has set up";
    return check.name == "neighbour" ? "; any opponent among the eight neighbours counts, even with nothing to capture"
                                     : "";
  }

  void advise_on_memory() {
    if (score_.memory.is_whole) return;
    if (facts_.faults.empty()) {
      pass_on(score_.memory, Depth::kUnwritten);
      return;
    }
    const Remark& fault = facts_.faults.front();
    const std::string within = fault.function.empty() ? "" : formatted("in {}, ", fault.function);
    charge(advice_on(Depth::kMemory, fresh("there is a memory error", within + fault.message, "", fault.place)),
           score_.memory, lost_in(score_.memory));
  }

  void advise_on_moves() {
    const Result& program = facts_.program;
    if (score_.moves.is_whole || (program.verdict == Verdict::kBuildError && pass_on(score_.moves, Depth::kBuild)))
      return;
    // No move can be found until the last of these is written, whatever becomes of checkstate.
    for (std::size_t index = kStudentsFunctions - 1; index > 0 && program.moves_found() == 0; --index) {
      const FunctionFacts& function = facts_.functions.at(index);
      if (function.state != State::kStub) continue;
      return charge(advice_on(Depth::kUnwritten, unwritten(function)), score_.moves, lost_in(score_.moves));
    }
    const bool follows = std::any_of(found_.begin(), found_.end(), [](const auto& one) {
      return one.first == Depth::kAnswers || one.first == Depth::kRefusesValidBoards;
    });
    Advice advice = fresh(formatted("{}the program {}", follows ? "so " : "", failure_of(program)),
                          program.boards() == 0 ? "no board of the input fits its GameBoard"
                                                : formatted("{} of {} are right; {}", program.right_moves(),
                                                            program.boards(), program.problem),
                          program.details);
    advice.follows = follows;
    advice.shows_failing_board = program.failing_board.has_value();
    advice.board = program.failing_board;
    if (program.reproducer) advice.input = program.reproducer->input;
    charge(advice_on(Depth::kMoves, std::move(advice)), score_.moves, lost_in(score_.moves));
  }

  void advise_on_layout() {
    const Result& program = facts_.program;
    const Part& part = score_.layout;
    if (part.is_whole) return;
    if (part.failed.empty()) {
      pass_on(part, Depth::kMoves);
      return;
    }
    // The details are about a wrong move if there is one.
    const bool owns_details = program.right_moves() == program.boards();
    const std::string listing = owns_details ? program.details : "";
    for (const std::string& name : part.failed) {
      const bool is_ending = name == "ending";
      const std::string ending =
          owns_details ? program.problem : "it crashes, hangs or reports failure when its input ends";
      charge(advice_on(Depth::kLayout, is_ending ? fresh("the program does not end cleanly", ending, listing)
                                                 : fresh("the output is not laid out as in test_out",
                                                         program.layout.problem, program.ends_badly ? "" : listing)),
             part, lost_in(part) / static_cast<double>(part.failed.size()));
    }
  }

  const Facts& facts_;
  const Score& score_;
  std::vector<std::pair<Depth, Advice>> found_;
};

std::string reason_for_a_look(const Facts& facts) {
  if (!facts.refusal.empty()) return facts.refusal;
  if (facts.program.verdict == Verdict::kBuildError) return "it does not build";
  if (!facts.unprobed.empty()) return "its functions could not be probed";
  if (!facts.rival.empty()) return facts.rival + " may be the solution that was meant";
  for (std::size_t index = 0; index < kStudentsFunctions; ++index) {
    const FunctionFacts& function = facts.functions.at(index);
    if (function.state == State::kOtherParameters || function.state == State::kMissing) {
      return function.name + " is not there as the assignment declares it";
    }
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
  Feedback result{Adviser(facts, score).advise(), facts.errors, facts.program.notes, "", reason_for_a_look(facts)};
  result.remarks.insert(result.remarks.end(), facts.faults.begin(), facts.faults.end());
  result.remarks.insert(result.remarks.end(), facts.warnings.begin(), facts.warnings.end());
  for (const FunctionFacts& function : facts.functions) {
    if (function.needs_main && function.name != kJudgedFunctions.back()) {
      result.notes.push_back(function.name + " works only after main has run, and was judged so");
    }
  }
  return result;
}

}  // namespace reversi::check
