#include "marking/diagnosis/program_blame.h"

#include <bit>

#include "checker/judge/trial.h"
#include "marking/compile/substitution.h"
#include "marking/diagnosis/symptoms.h"
#include "marking/trial/reader.h"

namespace reversi::marking {
namespace {

/// A callee comes before its caller. The functions that have passed their own checks come last, since a right one may
/// also make up for a caller's mistake.
constexpr std::array<int, PROBE_PROGRAM_FUNCTIONS> kLikeliestFirst{
    PROBE_READ_GAME_BOARD, PROBE_PRINT_COLUMN_NAME,     PROBE_PRINT_ROW_SEPARATOR,
    PROBE_PRINT_BOARD,     PROBE_COMPUTE_BEST_MOVE,     PROBE_MAIN,
    PROBE_CHECKSTATE,      PROBE_NUM_REVERSE_DIRECTION, PROBE_CAN_PLAY_AT,
    PROBE_NUM_ALL_REVERSE};

std::vector<checker::TitledBoard> boards_in(const checker::Reproducer& example) {
  checker::TestCase test;
  test.input = checker::Document::of_text("example", example.input);
  checker::BoardCursor cursor(test);
  std::vector<checker::TitledBoard> boards;
  while (const checker::TitledBoard* board = cursor.at(boards.size())) boards.push_back(*board);
  return boards;
}

/// Returns the symptoms that have gone or become milder.
unsigned relieved(const checker::Result& before, const checker::Result& after) {
  const unsigned milder = (after.right_moves() > before.right_moves() ? kSpoilsMoves : 0) |
                          (after.layout.verdict < before.layout.verdict ? kSpoilsLayout : 0);
  return symptoms_of(before) & (~symptoms_of(after) | milder);
}

unsigned first_of(unsigned symptoms) { return 1U << std::countr_zero(symptoms); }

class ProgramBlamer {
 public:
  explicit ProgramBlamer(const FailingProgram& failing)
      : failing_(failing),
        program_(failing.compiler, failing.sources, failing.interface),
        wanted_(symptoms_of(failing.run.result)),
        result_(failing.run.result) {}

  std::vector<ProgramMistake> blame() {
    constexpr int kMostRounds = 4;
    if (program_.replaceable() == 0) return {};
    blame_suspects();
    for (int round = 0; round < kMostRounds && left() != 0 && blame_another(); ++round) {
    }
    for (unsigned rest = left(); rest != 0; rest &= rest - 1)
      mistakes_.push_back(describe_symptom(result_, first_of(rest)));
    return std::move(mistakes_);
  }

 private:
  /// A symptom that only comes with the replacements is not the student's.
  [[nodiscard]] unsigned left() const { return symptoms_of(result_) & wanted_; }

  [[nodiscard]] checker::Result run_tests(unsigned replaced) const {
    return try_executable(program_.executable(failing_.run.build, replaced), program_.directory(), failing_.tests,
                          failing_.options);
  }

  /// Runs the smallest failing input of `result`, and says whether it still shows that result's first symptom.
  [[nodiscard]] bool still_fails(const checker::Result& result, unsigned replaced, Build build) const {
    const checker::Reproducer& example = result.reproducer.value();
    const std::size_t boards = boards_in(example).size();
    const double timeout = failing_.options.timeout;
    const checker::Trial trial =
        checker::run_trial(program_.executable(build, replaced), example.input, example.expected,
                           {boards, {timeout / 5, timeout / 25}, failing_.options.mode});
    const unsigned symptom = first_of(symptoms_of(result));
    return trial.tally.found + trial.tally.declined < boards || (symptom == kSpoilsEnding && trial.ended_badly()) ||
           (symptom == kSpoilsLayout && trial.verdict != checker::Verdict::kPass);
  }

  [[nodiscard]] bool is_cured_by(unsigned more) const {
    return !still_fails(result_, replaced_ | more, failing_.run.build);
  }

  ProgramMistake& add_mistake(int function, const checker::Result& result, unsigned symptom, unsigned spoils) {
    const Definition& own = *program_.function(function);
    ProgramMistake& mistake = mistakes_.emplace_back(describe_symptom(result, symptom, own.name));
    if (function < PROBE_FUNCTIONS) mistake.function = kFunctionNames.at(function);
    mistake.place = failing_.sources.place_of(own.whole.front());
    mistake.last_line = own.whole.back().line;
    mistake.spoils = spoils;
    return mistake;
  }

  /// The functions that are known to be wrong are replaced all at once, since each may hide what the others do. Of
  /// several, those are to blame that make the board fail by themselves.
  void blame_suspects() {
    const unsigned suspects = failing_.suspects & program_.replaceable();
    if (suspects == 0) return;
    checker::Result after = run_tests(suspects);
    const unsigned spoils = relieved(result_, after);
    if (spoils == 0) return;
    unsigned culprits = 0;
    for (unsigned rest = suspects; !std::has_single_bit(suspects) && result_.reproducer && rest != 0;
         rest &= rest - 1) {
      if (!is_cured_by(suspects & ~first_of(rest))) culprits |= first_of(rest);
    }
    for (unsigned rest = culprits != 0 ? culprits : suspects; rest != 0; rest &= rest - 1)
      add_mistake(std::countr_zero(rest), result_, first_of(spoils), spoils).fails_own_checks = true;
    replaced_ = suspects;
    result_ = std::move(after);
  }

  /// Returns a function that cures the failing board, and the set of any other that has to be replaced with it.
  [[nodiscard]] std::optional<std::pair<int, unsigned>> find_cure() const {
    std::vector<int> candidates;
    for (const int function : kLikeliestFirst) {
      if (((program_.replaceable() & ~replaced_) >> function & 1) == 0) continue;
      if (is_cured_by(1U << function)) return {{function, 0}};
      // A main of the student's own design shares its work with computeBestMove in another way than ours does.
      if (function >= PROBE_READ_GAME_BOARD && function != PROBE_MAIN) candidates.push_back(function);
    }
    for (std::size_t first = 0; first < candidates.size(); ++first) {
      for (std::size_t second = first + 1; second < candidates.size(); ++second) {
        const unsigned other = 1U << candidates[second];
        if (is_cured_by(1U << candidates[first] | other)) return {{candidates[first], other}};
      }
    }
    return std::nullopt;
  }

  bool blame_another() {
    // A memory error may not show in this build, and then any replacement would seem to cure it.
    if (!result_.reproducer || (first_of(symptoms_of(result_)) & wanted_) == 0 || is_cured_by(0)) return false;
    const auto cure = find_cure();
    if (!cure) return false;
    const auto [function, other] = *cure;
    const checker::Result own = other == 0 ? result_ : run_tests(replaced_ | other);
    if (!own.reproducer || symptoms_of(own) == 0) return false;
    const unsigned symptom = first_of(symptoms_of(own));
    checker::Result after = run_tests(replaced_ | 1U << function);
    ProgramMistake& mistake = add_mistake(function, own, symptom, symptom | relieved(result_, after));
    if (function == PROBE_READ_GAME_BOARD) ask_reader(*own.reproducer, mistake);
    if (boards_in(*own.reproducer).size() > 1)
      mistake.detail += formatted("{}another board comes first", Cause::kOnlyWhen);
    if (replaced_ != 0 && !mistake.consequence.empty())
      mistake.consequence.insert(0, "even with the other mistakes put right, ");
    if (failing_.run.build == Build::kRelease && !still_fails(own, replaced_ | other, Build::kDebug))
      mistake.detail += Cause::kOnlyWithNdebug;
    replaced_ |= 1U << function;
    result_ = std::move(after);
    return true;
  }

  /// What the reader itself does says more than what the program makes of it.
  void ask_reader(const checker::Reproducer& example, ProgramMistake& mistake) const {
    for (const int unread : {PROBE_NONE, PROBE_STRAY}) {
      const std::optional<ReaderMistake> seen = first_reader_mistake(
          failing_.probe, failing_.run.build, failing_.suspects & kOfCheckstate, boards_in(example), unread);
      if (!seen) continue;
      mistake.cause = seen->cause;
      mistake.topic = formatted("{} {}", program_.function(PROBE_READ_GAME_BOARD)->name, seen->words);
      mistake.detail = seen->detail;
      return;
    }
  }

  const FailingProgram& failing_;
  SubstitutedProgram program_;
  unsigned wanted_;
  unsigned replaced_ = 0;
  checker::Result result_;  ///< The program does this once the functions in `replaced_` are right.
  std::vector<ProgramMistake> mistakes_;
};

}  // namespace

std::vector<ProgramMistake> blame_functions(const FailingProgram& program) {
  return symptoms_of(program.run.result) != 0 ? ProgramBlamer(program).blame() : std::vector<ProgramMistake>();
}

}  // namespace reversi::marking
