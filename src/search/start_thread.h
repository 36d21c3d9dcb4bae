#pragma once

#include <system_error>
#include <thread>
#include <utility>

namespace reversi {

/// Starts a thread. The standard error, "Resource temporarily unavailable", does not say which resource.
template <class Work>
[[nodiscard]] std::jthread start_thread(Work work) {
  try {
    return std::jthread(std::move(work));
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start a thread");
  }
}

}  // namespace reversi
