#include "checker/judge/trial.h"

#include <vector>

#include "checker/judge/layout.h"
#include "checker/judge/moves.h"

namespace reversi::checker {
namespace {

/// What the comparison says of each expected board, until it is known how many of them are settled.
class BoardLog {
 public:
  BoardLog(CompareMode mode, bool judges_layout) : mode_(mode), judges_layout_(judges_layout) {}

  void add(const Pairing& pairing) {
    if (judges_layout_ && (layouts_.empty() || layouts_.back().second.verdict != Verdict::kWrong)) {
      Layout layout = layout_of(pairing, mode_);
      if (layout.verdict > (layouts_.empty() ? Verdict::kPass : layouts_.back().second.verdict)) {
        layouts_.emplace_back(boards_.size(), std::move(layout));
      }
    }
    if (!pairing.expects_board()) return;
    // Only so many failures are listed, and telling their kinds apart takes time.
    const bool is_listed = !pairing.same && failures_++ < Tally::kMostListed;
    Verdict verdict = pairing.same ? Verdict::kPass : Verdict::kWrong;
    if (is_listed && differs_only_in_whitespace(pairing, mode_)) verdict = Verdict::kWhitespace;
    boards_.push_back({verdict, pairing.expected->move().find("(`") == std::string_view::npos});
    if (pairing.same) up_to_last_pass_ = boards_.size();
    last_is_missing_ = !pairing.has_board();
  }

  [[nodiscard]] std::size_t boards() const { return boards_.size(); }

  /// `watcher` is null if moves are not judged apart.
  void settle(Trial& trial, const MoveWatcher* watcher) const {
    const bool broke_off = trial.ended_badly() || (last_is_missing_ && trial.verdict == Verdict::kWrong);
    const bool has_flushed = trial.ending.kind == Ending::Kind::kExited;
    const std::size_t done = watcher != nullptr ? std::min(watcher->boards_done(has_flushed), boards()) : 0;
    trial.settled = broke_off ? std::max(up_to_last_pass_, done) : boards();
    for (std::size_t index = 0; index < boards(); ++index) {
      const Board& board = boards_[index];
      trial.boards_with_move += board.has_move ? 1 : 0;
      if (index >= trial.settled) continue;
      const bool right = board.verdict == Verdict::kPass || (watcher != nullptr && watcher->is_right(index));
      trial.tally.add({index, board.verdict, "", right}, board.has_move);
      if (right || trial.first_wrong_move || watcher == nullptr) continue;
      trial.first_wrong_move = {index, watcher->given(index)};
    }
    for (const auto& [index, layout] : layouts_) {
      if (!broke_off || index < trial.settled) trial.layout = layout;
    }
    trial.layout.was_seen = up_to_last_pass_ > 0 || done > 0;
  }

 private:
  struct Board {
    Verdict verdict;
    bool has_move;
  };

  CompareMode mode_;
  bool judges_layout_;
  std::vector<Board> boards_;
  std::vector<std::pair<std::size_t, Layout>> layouts_;  ///< Each is worse than the last, and has its board's index.
  std::size_t failures_ = 0;
  std::size_t up_to_last_pass_ = 0;
  bool last_is_missing_ = false;
};

}  // namespace

/// The largest board prints 3 KB. A submission's moves count even amid a trace of every call.
std::uint64_t output_limit(const Executable& program, std::size_t boards) {
  return kMebibyte + std::uint64_t{program.is_submission ? 64U << 10 : 16U << 10} * boards;
}

Verdict verdict_of(const Ending& ending, const Executable& program, bool any_exit_status) {
  // A shell script passes on signal N as status 128 + N.
  constexpr int kSignalStatus = 128;
  if (ending.is_hang()) return Verdict::kTimeout;
  if (ending.kind == Ending::Kind::kFlooded) return Verdict::kOutputLimit;
  const bool is_fine = ending.code == 0 || program.has_void_main || (any_exit_status && ending.code < kSignalStatus);
  return ending.kind == Ending::Kind::kExited && is_fine ? Verdict::kPass : Verdict::kCrash;
}

Trial run_trial(const Executable& program, Descriptor input, const StreamOpener& expected, const TrialRules& rules) {
  const ScratchFolder folder;
  Launch launch = launch_of(program, {}, folder);
  launch.input = std::move(input);
  launch.seconds = rules.time.seconds;
  launch.quiet_seconds = rules.time.quiet_seconds;
  launch.most_output = output_limit(program, rules.boards);
  Process process(launch);
  const std::unique_ptr<MoveWatcher> watcher =
      program.is_submission ? std::make_unique<MoveWatcher>(process, *expected()) : nullptr;
  const std::unique_ptr<ByteStream> answers = expected();
  Comparison comparison(*answers, watcher ? static_cast<ByteStream&>(*watcher) : process, rules.mode);

  Trial trial;
  BoardLog log(rules.mode, program.is_submission);
  bool stopped = false;
  while (!stopped) {
    std::optional<Pairing> pairing = comparison.next();
    if (!pairing) break;
    log.add(*pairing);
    stopped = pairing->expects_board() && log.boards() == rules.stop_after && pairing->has_board() &&
              !pairing->actual->is_last;
    if (!pairing->same && !trial.first_difference) trial.first_difference = std::move(pairing);
  }

  if (!stopped) trial.ending = process.finish();
  trial.verdict = verdict_of(trial.ending, program, rules.any_exit_status);
  if (trial.verdict == Verdict::kPass && trial.first_difference) {
    trial.verdict = comparison.agrees_but_for_whitespace() ? Verdict::kWhitespace : Verdict::kWrong;
  }
  log.settle(trial, watcher.get());
  trial.tolerated = comparison.tolerated();
  return trial;
}

Trial run_trial(const Executable& program, std::string_view input, std::string_view expected, const TrialRules& rules) {
  TextStream boards(input);
  return run_trial(
      program, spool(boards), [expected] { return std::make_unique<TextStream>(expected); }, rules);
}

}  // namespace reversi::checker
