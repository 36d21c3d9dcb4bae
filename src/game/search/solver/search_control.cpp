#include "game/search/solver/search_control.h"

#include <utility>

namespace reversi::game::engine {
namespace {

constexpr std::chrono::milliseconds kReportInterval{50};

}  // namespace

SearchControl::SearchControl(const SolveOptions& options, std::function<void()> report)
    : options_(options), report_(std::move(report)) {}

bool SearchControl::should_stop() noexcept {
  const Clock::time_point now = Clock::now();
  if (now >= next_report_ && !failure_) {
    try {
      report_();
    } catch (...) {
      failure_ = std::current_exception();
    }
    next_report_ = Clock::now() + kReportInterval;
  }
  return failure_ || (options_.cancel != nullptr && *options_.cancel) ||
         (options_.time_limit && now - start_ >= *options_.time_limit);
}

void SearchControl::rethrow_failure() const {
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace reversi::game::engine
