#pragma once

// What to tell the student, as data for any report. It is as pure as the score. Texts are already visible().

#include <algorithm>
#include <string>
#include <vector>

#include "marking/score/score.h"

namespace reversi::marking {

/// One mistake, with all that it cost.
struct Advice {
  std::string title;               ///< The same for all who made it, such as "checkstate does not handle a NULL board".
  std::string text;                ///< What was seen, in one line.
  std::string listing;             ///< Whole lines for a fixed-width font: a call, a board, a diff. May be empty.
  Place place;                     ///< The line to change, or else the one that stopped the call, if known.
  std::vector<std::string> parts;  ///< The names of those that it cost.
  double lost = 0;                 ///< These add up to what the score lacks, the bonus aside.
  std::optional<checker::FailingBoard> board{};  ///< What `text` and `listing` are about, for a page to draw.
  std::string input{};                           ///< That board as input for the program.
  std::string cause{};                           ///< Its short, stable name, if the title says what the mistake is.
  std::optional<CallPicture> picture{};          ///< Of the call in `text`.
  Place function{};                              ///< Where the function that fails starts.
  int last_line = 0;                             ///< Of that function.
  std::vector<std::string> notes{};  ///< These clauses say what follows from the mistake, and what its terms mean.
  std::size_t detail_length = 0;     ///< So many bytes at the end of the title are about this student's case alone.

  /// What the overview of a class groups it under. Where there is a cause, the title is its wording. Those who
  /// misread a rule in only some of their code are grouped with the rest who did.
  [[nodiscard]] std::string topic() const {
    return title.substr(0, std::min(title.find(Cause::kOnlyWhen), title.size() - detail_length));
  }
};

struct Feedback {
  std::vector<Advice> advice;      ///< The deepest cause first, so the front is the thing to fix next.
  std::vector<Remark> remarks;     ///< The compiler's errors, memory errors and the compiler's warnings, in that order.
  std::vector<std::string> notes;  ///< How the work was marked.
  std::string repair;              ///< What was changed to make it build, as a unified diff, or nothing.
  std::string needs_a_look;        ///< Why a marker should not sign the score unseen, if that is so.
};

[[nodiscard]] Feedback feedback(const Facts& facts, const Score& score);

/// Turns one of an advice's notes into a sentence.
[[nodiscard]] std::string sentence_of(std::string note);

/// Why a function that is not written earns nothing, such as "it is missing".
[[nodiscard]] std::string unwritten_problem(FunctionFacts::State state);

}  // namespace reversi::marking
