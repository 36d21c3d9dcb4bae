#pragma once

// Facts hold all that was found out about one submission, as plain data that knows no rubric. File names and texts are
// raw bytes. In sentences and listings, users' text is already made visible(). Nothing names a scratch folder.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/judge/result.h"
#include "marking/intake/submission.h"
#include "marking/place.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

using intake::SourceFile;
using intake::Submission;

/// The student writes the first three. The fourth is the instructor's.
inline constexpr std::array<std::string_view, 4> kJudgedFunctions{"checkstate", "canPlayAt", "numReverseDirection",
                                                                  "numAllReverse"};
inline constexpr std::size_t kStudentsFunctions = 3;

enum class Mark { kCorrect, kAsserts, kGraceful };

inline constexpr std::array kMarks{Mark::kCorrect, Mark::kAsserts, Mark::kGraceful};

[[nodiscard]] constexpr std::size_t index_of(Mark mark) { return static_cast<std::size_t>(mark); }

[[nodiscard]] constexpr std::string_view mark_name(Mark mark) {
  constexpr std::array kNames{"correct", "asserts", "graceful"};
  return kNames[index_of(mark)];
}

/// A cause says what is proved about a mistake. Both fields are empty if nothing is.
struct Cause {
  /// These words stand between a mistake and the only circumstances in which it shows.
  static constexpr std::string_view kOnlyWhen = ", but only when ";
  static constexpr std::string_view kOnlyWithNdebug = ", but only when NDEBUG is defined";

  std::string name;   ///< It is short and stable, such as "unclosed-run".
  std::string words;  ///< They follow the function's name.
};

/// A report draws a call from this.
struct CallPicture {
  std::vector<std::string> rows;  ///< They hold 'B', 'W' and ' ', as the function sees them.
  Square from;                    ///< It lies just off the board if that is what makes the call invalid.
  Direction step;                 ///< It is (0, 0) if the function takes none.
  bool has_cell = true;           ///< checkstate takes no cell.
  std::string flaw{};             ///< This says what makes the board invalid, such as "nRows 26", since no picture can.
};

struct Check {
  enum class Outcome {
    kPassed,
    kExcused,  ///< It is charged to another function, or the assignment leaves it open.
    kFailed,
  };

  Mark mark = Mark::kCorrect;
  CheckName name{};
  Outcome outcome = Outcome::kPassed;
  std::string problem{};  ///< If the check failed, this says how, in one line.
  /// This gives the board and the call as whole lines of C, so that the failure can be repeated.
  std::string listing{};
  /// These lines were changed to make the check pass, and each comes with the function, macro or table that holds it.
  /// The first cures the call in `problem`. One without a place is in doubt. There are none if no such change was
  /// found.
  std::vector<Remark> lines{};
  Place seen_at{};  ///< An assertion or a sanitizer stopped that call at this line of the student's own.
  Cause cause{};
  std::optional<CallPicture> picture{};
  std::optional<Remark> fault{};  ///< The failing call itself makes this memory error.
  bool needs_ndebug = false;      ///< The call does well without NDEBUG.
  bool can_be_pasted = true;      ///< The listing fails too if a student pastes it into main.
  std::string call{};             ///< These are the call's bytes for the probe. They are not stored with the facts.

  [[nodiscard]] bool has_failed() const { return outcome == Outcome::kFailed; }
};

struct FunctionFacts {
  enum class State { kWritten, kStub, kMissing, kOtherParameters, kNotProbed };

  std::string name;
  State state = State::kNotProbed;
  Place place;
  int last_line = 0;
  bool beats_a_stub = false;   ///< It gave some right answer that a function with one fixed answer would not have.
  bool always_aborts = false;  ///< It aborts on valid arguments too, so its assertions prove nothing.
  std::vector<Check> checks;
  /// This holds a failing call for each cause, if one or two causes account for all its wrong answers. They carry no
  /// points.
  std::vector<Check> causes;
};

using Functions = std::array<FunctionFacts, kJudgedFunctions.size()>;

/// Returns null if the function has no such check.
[[nodiscard]] const Check* find_check(const FunctionFacts& function, Mark mark, CheckName name);

struct BonusFacts {
  bool earned = false;
  std::string problem;
};

/// A whole program can go wrong in these three ways. A set of them has a bit for each.
inline constexpr unsigned kSpoilsMoves = 1;
inline constexpr unsigned kSpoilsEnding = 2;
inline constexpr unsigned kSpoilsLayout = 4;

/// This is one reason why the whole program fails.
struct ProgramMistake {
  std::string function;  ///< Replacing it by a right one cures the failing board. It is empty if no function's does.
  Place place;           ///< The function starts here.
  int last_line = 0;
  unsigned spoils = 0;
  bool fails_own_checks = false;  ///< The function is known to be wrong by itself too.
  std::string cause;
  std::string topic;   ///< The title starts with these words, which are the same for everyone who made the mistake.
  std::string detail;  ///< This is the rest of the title.
  std::string text;
  std::string consequence;  ///< This says what the whole program does, and on how many boards.
  std::string listing;
  std::string input;
  std::optional<checker::FailingBoard> board;
};

struct Facts {
  std::vector<SourceFile> files;
  std::string refusal;   ///< This says why nothing was compiled, if that is so.
  std::string unprobed;  ///< This says why a submission that builds could not be probed, if that is so.
  std::string rival;     ///< This file was left out although it looks like a solution too. Its name is made visible().
  std::vector<Remark> errors;
  std::vector<Remark> warnings;
  std::vector<Remark> faults;  ///< These memory errors happen on valid input.
  Place fault_line;            ///< A change to this line ended them, if one was found.
  std::vector<Remark> repairs;
  std::string repair_diff;
  std::vector<Remark> signatures;  ///< These functions take other parameters than the assignment's.
  Place ndebug;                    ///< A `#define NDEBUG` stands here, and the solution was marked without it.
  Functions functions;
  BonusFacts bonus;
  checker::Result program;  ///< The whole program did this in the build that does worse. Its field `program` is empty.
  std::vector<ProgramMistake> mistakes;  ///< They explain what is wrong with `program`, if its functions were tried.
};

/// Returns the facts about a submission that has nothing to compile.
[[nodiscard]] Facts refused(std::string reason);

[[nodiscard]] inline bool is_written(const Facts& facts, std::size_t function) {
  return facts.functions.at(function).state == FunctionFacts::State::kWritten;
}

inline constexpr int kFactsVersion = 4;

/// Returns one line of JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string facts_to_json(const Facts& facts);

/// Returns nothing for text that is damaged or of another version.
[[nodiscard]] std::optional<Facts> facts_from_json(std::string_view text);

}  // namespace reversi::marking
