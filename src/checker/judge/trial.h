#pragma once

// One run of a program on one input.

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "checker/compare/comparison.h"
#include "checker/compare/explain.h"
#include "checker/judge/result.h"
#include "support/launch/process.h"

namespace reversi::checker {

struct TimeLimits {
  double seconds = 0;
  double quiet_seconds = kNoTimeLimit;  ///< The program may run so long without output.
};

struct TrialRules {
  std::size_t boards = 0;  ///< The input has so many, which sets the limit on the output.
  TimeLimits time;
  CompareMode mode;
  bool any_exit_status = false;             ///< The input is malformed, so the program may say so.
  std::optional<std::size_t> stop_after{};  ///< Judge only this many boards, and not how the program ends.
};

struct WrongMove {
  std::size_t index = 0;
  std::optional<Claim> given;
};

struct Trial {
  Ending ending;
  Verdict verdict = Verdict::kPass;
  /// The boards whose outcome is known. If the run broke off, those after the last right one are not: their answers may
  /// have been lost in the program's buffer.
  std::size_t settled = 0;
  Tally tally;  ///< This counts the settled boards, and has no titles.
  std::size_t boards_with_move = 0;
  std::optional<Pairing> first_difference;
  std::optional<WrongMove> first_wrong_move;
  Layout layout;  ///< This is judged only for a submission.
  Tolerances tolerated = 0;

  [[nodiscard]] bool ended_badly() const { return verdict >= Verdict::kCrash; }
};

/// Returns the most bytes that a program may print for so many boards.
[[nodiscard]] std::uint64_t output_limit(const Executable& program, std::size_t boards);

/// Judges how a run ended, whatever it printed.
[[nodiscard]] Verdict verdict_of(const Ending& ending, const Executable& program, bool any_exit_status);

using StreamOpener = std::function<std::unique_ptr<ByteStream>()>;

/// Runs the program in a new scratch folder, and compares its output as it comes. A submission's moves and layout are
/// judged apart too; another program's move is right only where its whole board is.
[[nodiscard]] Trial run_trial(const Executable& program, Descriptor input, const StreamOpener& expected,
                              const TrialRules& rules);
[[nodiscard]] Trial run_trial(const Executable& program, std::string_view input, std::string_view expected,
                              const TrialRules& rules);

}  // namespace reversi::checker
