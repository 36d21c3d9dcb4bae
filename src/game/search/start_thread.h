#pragma once

#include <system_error>
#include <thread>
#include <utility>

namespace reversi::game {

/// A thread that is joined when it is destroyed. Older versions of libc++, as on many Macs, have no std::jthread.
class JoinedThread {
 public:
  explicit JoinedThread(std::thread thread) : thread_(std::move(thread)) {}
  JoinedThread(JoinedThread&&) noexcept = default;
  ~JoinedThread() {
    if (thread_.joinable()) thread_.join();
  }

 private:
  std::thread thread_;
};

/// Starts a thread. The standard error, "Resource temporarily unavailable", does not say which resource.
template <class Work>
[[nodiscard]] JoinedThread start_thread(Work work) {
  try {
    return JoinedThread(std::thread(std::move(work)));
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start a thread");
  }
}

}  // namespace reversi::game
