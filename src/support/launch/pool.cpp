#include "support/launch/pool.h"

#include <algorithm>
#include <atomic>

#include "support/jobs/parallel.h"
#include "support/jobs/progress.h"
#include "support/jobs/stopwatch.h"
#include "support/launch/process.h"
#include "support/text/format.h"

namespace reversi {

void for_each_with_progress(std::size_t count, int jobs, std::string_view unit,
                            const std::function<void(std::size_t)>& work) {
  const Stopwatch stopwatch;
  ProgressLine line;
  std::atomic<std::size_t> done = 0;
  std::atomic<double> expected_seconds = 0;
  const auto show = [&] {
    const int seconds = std::max(1, static_cast<int>(expected_seconds - stopwatch.seconds()));
    const std::string left = seconds < 90 ? formatted("{} s", seconds) : formatted("{} min", (seconds + 30) / 60);
    line.show_bar(done, count, expected_seconds > 0 ? formatted("{}, about {} left", unit, left) : std::string(unit));
  };
  for_each_in_parallel(count, jobs, [&](std::size_t index) {
    const OnTick tick(show);
    work(index);
    expected_seconds = stopwatch.seconds() * static_cast<double>(count) / static_cast<double>(++done);
  });
}

}  // namespace reversi
