#pragma once

// What a check found. Names and titles are raw bytes; sentences have users' text already made visible().

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/compare/tolerance.h"

namespace reversi::checker {

enum class Verdict { kPass, kWhitespace, kWrong, kCrash, kTimeout, kOutputLimit, kBuildError };

[[nodiscard]] constexpr std::string_view verdict_name(Verdict verdict) {
  constexpr std::array kNames{"pass", "whitespace", "wrong", "crash", "timeout", "output-limit", "build-error"};
  return kNames[static_cast<std::size_t>(verdict)];
}

/// Returns the more severe of two verdicts. Among the three ways in which a run can end badly, the first one wins.
[[nodiscard]] constexpr Verdict more_severe(Verdict first, Verdict second) {
  return first >= Verdict::kCrash && second != Verdict::kBuildError ? first : std::max(first, second);
}

struct JudgedBoard {
  std::size_t index = 0;
  Verdict verdict = Verdict::kWrong;
  std::string title;
  bool has_right_move = false;  ///< The text around the move does not matter for this.
};

/// Every check counts its boards here.
struct Tally {
  static constexpr std::size_t kMostListed = 1000;

  std::size_t passed = 0;
  std::size_t found = 0;            ///< Right moves on boards that have one.
  std::size_t declined = 0;         ///< Boards rightly said to have none.
  std::vector<JudgedBoard> failed;  ///< The first kMostListed.

  void add(JudgedBoard board, bool has_move = true) {
    if (board.has_right_move) ++(has_move ? found : declined);
    if (board.verdict == Verdict::kPass) {
      ++passed;
    } else if (failed.size() < kMostListed) {
      failed.push_back(std::move(board));
    }
  }

  /// Adds the tally of a run that began at board `first`.
  void add(const Tally& later, std::size_t first) {
    passed += later.passed;
    found += later.found;
    declined += later.declined;
    for (std::size_t index = 0; index < later.failed.size() && failed.size() < kMostListed; ++index) {
      failed.push_back(later.failed[index]);
      failed.back().index += first;
    }
  }
};

/// How one input went. All its boards may pass and its verdict not, if the fault lies between or after them.
struct InputResult : Tally {
  std::string name;
  Verdict verdict = Verdict::kPass;
  std::size_t boards = 0;
  std::size_t boards_with_move = 0;  ///< Counted only where a program is run.
  std::size_t unchecked = 0;         ///< Boards that were not run, because the budget was spent.
};

struct Reproducer {
  std::string input;
  std::string expected;
};

struct NamedMove {
  int row = -1;  ///< From 0. Both are -1 for no move, and a program's may be anything.
  int column = -1;
  int flips = 0;
};

/// The smallest board found on which a program goes wrong.
struct FailingBoard {
  using Move = NamedMove;

  std::vector<std::string> rows;  ///< Of 'B', 'W' and ' '.
  bool white_to_move = false;
  Move best;
  std::optional<Move> given;  ///< This is empty if the program named no move.
};

/// What a program prints, whatever moves it names.
struct Layout {
  Verdict verdict = Verdict::kPass;  ///< Or kWhitespace, or kWrong.
  bool was_seen = false;             ///< The program answered some board.
  std::string problem;               ///< This quotes the first fault of the most severe kind.

  void add(const Layout& later) {
    if (later.verdict > verdict) *this = {later.verdict, was_seen, later.problem};
    was_seen = was_seen || later.was_seen;
  }
};

struct Result {
  std::string program;
  Verdict verdict = Verdict::kPass;
  std::vector<InputResult> inputs;
  Tolerances tolerated = 0;
  std::string problem;  ///< In one line.
  std::string details;  ///< Drawings, diffs and messages, in whole lines.
  std::vector<std::string> notes;
  std::optional<Reproducer> reproducer;
  std::optional<FailingBoard> failing_board;
  Layout layout;
  bool ends_badly = false;  ///< It crashes, hangs or reports failure when its input ends.

  [[nodiscard]] std::size_t boards() const { return total(&InputResult::boards); }
  [[nodiscard]] std::size_t passed() const { return total(&InputResult::passed); }
  [[nodiscard]] std::size_t unchecked() const { return total(&InputResult::unchecked); }
  [[nodiscard]] std::size_t boards_with_move() const { return total(&InputResult::boards_with_move); }
  [[nodiscard]] std::size_t moves_found() const { return total(&InputResult::found); }
  [[nodiscard]] std::size_t right_moves() const { return moves_found() + total(&InputResult::declined); }

 private:
  [[nodiscard]] std::size_t total(std::size_t InputResult::*count) const {
    std::size_t sum = 0;
    for (const InputResult& input : inputs) sum += input.*count;
    return sum;
  }
};

}  // namespace reversi::checker
