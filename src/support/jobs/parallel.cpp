#include "support/jobs/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "support/io/system.h"

namespace reversi {

int available_cores() {
  if (const std::optional<int> cores = permitted_cores()) return *cores;
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void for_each_in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr first_failure;
  const auto take_work = [&] {
    try {
      for (std::size_t index = 0; !failed && (index = next++) < count;) work(index);
    } catch (...) {
      if (!failed.exchange(true)) first_failure = std::current_exception();
    }
  };

  std::vector<std::thread> workers;
  workers.reserve(std::max(threads, 1));
  try {
    while (workers.size() + 1 < std::min<std::size_t>(std::max(threads, 1), count)) workers.emplace_back(take_work);
  } catch (const std::system_error&) {
    // The threads that did start share the work.
  }
  take_work();
  for (std::thread& worker : workers) worker.join();
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace reversi
