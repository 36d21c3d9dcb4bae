#pragma once

// This decides what to tell the student, as data for any report. It runs nothing. Texts are already visible().

#include <algorithm>
#include <string>
#include <vector>

#include "marking/score/score.h"

namespace reversi::marking {

/// An advice describes one mistake, with all that it cost.
struct Advice {
  std::string title;  ///< An example is "checkstate does not handle a NULL board".
  std::string text;   ///< This says what was seen, in one line.
  /// It holds whole lines for a fixed-width font, such as a call, a board or a diff. It may be empty.
  std::string listing;
  Place place;  ///< This is the line to change, or else the one that stopped the call, if that is known.
  std::vector<std::string> parts;                ///< The mistake cost points in these parts.
  double lost = 0;                               ///< These add up to what the score lacks, the bonus aside.
  std::optional<checker::FailingBoard> board{};  ///< `text` and `listing` are about this board, which a page can draw.
  std::string input{};                           ///< This is that board as input for the program.
  std::string cause{};                   ///< The mistake has this short, stable name if the title says what it is.
  std::optional<CallPicture> picture{};  ///< It shows the call in `text`.
  Place function{};                      ///< The function that fails starts here.
  int last_line = 0;                     ///< That function ends on this line.
  std::vector<std::string> notes{};      ///< These clauses say what follows from the mistake, and what its terms mean.
  std::size_t detail_length = 0;         ///< So many bytes at the end of the title are about this student's case alone.

  /// Returns the heading under which the overview of a class groups this advice. Students who made the mistake on
  /// another board, or in only some of their code, get the same heading.
  [[nodiscard]] std::string topic() const {
    return title.substr(0, std::min(title.find(Cause::kOnlyWhen), title.size() - detail_length));
  }
};

struct Feedback {
  std::vector<Advice> advice;   ///< The deepest cause comes first, so the front is the thing to fix next.
  std::vector<Remark> remarks;  ///< The compiler's errors come first, then memory errors, then the compiler's warnings.
  std::vector<std::string> notes;  ///< These say how the work was marked.
  std::string repair;              ///< This unified diff shows what was changed to make it build. It may be empty.
  std::string needs_a_look;        ///< This says why a marker should check the score before signing it, if that is so.
};

[[nodiscard]] Feedback feedback(const Facts& facts, const Score& score);

/// Turns one of an advice's notes into a sentence.
[[nodiscard]] std::string sentence_of(std::string note);

/// Returns why a function that is not written earns nothing, such as "it is missing".
[[nodiscard]] std::string unwritten_problem(FunctionFacts::State state);

}  // namespace reversi::marking
