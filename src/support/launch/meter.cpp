#include "support/launch/meter.h"

#include <algorithm>
#include <utility>

#include "support/io/system.h"

namespace reversi {

void Meter::sample(pid_t process, bool waits_for_us) {
  const Clock::time_point now = Clock::now();
  // A long gap means that the checker was stopped, as by Ctrl-Z, or starved, and that is not the program's time.
  const double gap = std::min(std::chrono::duration<double>(now - std::exchange(last_sample_, now)).count(), 0.5);
  wall_ += gap;
  ++samples_;
  if (const std::optional<FamilyUsage> usage = family_usage(process)) {
    cpu_ = std::max(cpu_, usage->cpu_seconds);
    if (!usage->is_busy && !waits_for_us) asleep_ += std::min(gap, 0.05);
    resident_bytes_ = usage->resident_bytes;
  } else {
    cpu_ += gap;
  }
  if (std::exchange(has_printed_, false)) cpu_at_output_ = cpu_;
}

}  // namespace reversi
