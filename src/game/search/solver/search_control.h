#pragma once

#include <chrono>
#include <exception>
#include <functional>

#include "game/search/solve.h"

namespace reversi::game::engine {

/// The caller's side of a running solve: its time limit, its cancellation and its progress reports. Only the calling
/// thread uses it.
class SearchControl {
 public:
  SearchControl(const SolveOptions& options, std::function<void()> report);

  /// Reports progress if that is due. A search cannot unwind while other threads work on its stack, so an exception
  /// from the report is kept for rethrow_failure() and counts as a request to stop.
  [[nodiscard]] bool should_stop() noexcept;

  void rethrow_failure() const;

 private:
  using Clock = std::chrono::steady_clock;

  const SolveOptions& options_;
  std::function<void()> report_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_report_ = start_;
  std::exception_ptr failure_;
};

}  // namespace reversi::game::engine
