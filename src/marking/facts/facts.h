#pragma once

// All that was observed of one submission, as plain data that knows no rubric. File names and texts are raw bytes;
// sentences and listings have users' text already made visible(). Nothing names a scratch folder.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/judge/result.h"
#include "intake/submission.h"

namespace reversi::check {

using intake::is_c_name;
using intake::SourceFile;
using intake::Submission;

/// The student writes the first three. The fourth is the instructor's.
inline constexpr std::array<std::string_view, 4> kJudgedFunctions{"checkstate", "canPlayAt", "numReverseDirection",
                                                                  "numAllReverse"};
inline constexpr std::size_t kStudentsFunctions = 3;

struct Place {
  std::string file;  ///< The name of one of Facts::files, or empty if the place is not known.
  int line = 0;      ///< From 1.

  friend bool operator==(const Place&, const Place&) = default;
};

/// Such as "reversi.c:83", or nothing.
[[nodiscard]] std::string place_text(const Place& place);

/// A compiler's error or warning, or a memory error.
struct Remark {
  Place place;
  std::string function;  ///< The one that holds the place, if any.
  std::string message;
};

enum class Mark { kCorrect, kAsserts, kGraceful };

inline constexpr std::array kMarks{Mark::kCorrect, Mark::kAsserts, Mark::kGraceful};

[[nodiscard]] constexpr std::size_t index_of(Mark mark) { return static_cast<std::size_t>(mark); }

[[nodiscard]] constexpr std::string_view mark_name(Mark mark) {
  constexpr std::array kNames{"correct", "asserts", "graceful"};
  return kNames[index_of(mark)];
}

/// The names that a Check or a part of the whole program's marks can have, and so what a rubric can waive.
inline constexpr std::array<std::string_view, 17> kCheckNames{
    "null", "size", "player", "cell", "step",   "valid", "neighbour", "alone", "occupied",
    "run",  "gap",  "edge",   "none", "ndebug", "text",  "spacing",   "ending"};

struct Check {
  enum class Outcome {
    kPassed,
    kExcused,  ///< It would pass if another function were right, or the assignment leaves it open.
    kFailed,
  };

  Mark mark = Mark::kCorrect;
  std::string name;
  Outcome outcome = Outcome::kPassed;
  std::string problem;  ///< In one line, if it failed.
  std::string listing;  ///< The board and the call as C, in whole lines, so that the failure can be repeated.
  Place place;          ///< Where it went wrong, if that is known.
};

struct FunctionFacts {
  enum class State { kWritten, kStub, kMissing, kOtherParameters, kNotProbed };

  std::string name;
  State state = State::kNotProbed;
  Place place;
  bool beats_a_stub = false;   ///< It gave some right answer that a function with one fixed answer would not have.
  bool always_aborts = false;  ///< On valid arguments too, so that its assertions tell nothing apart.
  bool needs_main = false;     ///< It works only after main has run, and was judged so.
  std::vector<Check> checks;   ///< Empty unless it is written.
};

/// Null if the function has no such check.
[[nodiscard]] const Check* find_check(const FunctionFacts& function, Mark mark, const std::string& name);

struct BonusFacts {
  bool earned = false;
  std::string problem;
};

struct Facts {
  std::vector<SourceFile> files;
  std::string refusal;   ///< Why nothing was compiled, if that is so.
  std::string unprobed;  ///< Why a submission that builds could not be probed, if that is so.
  std::string rival;     ///< A file that was left out although it looks like a solution too, as visible() text.
  std::vector<Remark> errors;
  std::vector<Remark> warnings;
  std::vector<Remark> faults;  ///< Memory errors on valid input.
  std::array<FunctionFacts, kJudgedFunctions.size()> functions;
  BonusFacts bonus;
  Result program;  ///< The whole program, in the build that does worse. Its `program` is empty.
};

/// The facts about a submission that has nothing to compile. They score 0.
[[nodiscard]] Facts refused(std::string reason);

inline constexpr int kFactsVersion = 1;

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string facts_to_json(const Facts& facts);

/// Nothing for text that is damaged or of another version.
[[nodiscard]] std::optional<Facts> facts_from_json(std::string_view text);

}  // namespace reversi::check
