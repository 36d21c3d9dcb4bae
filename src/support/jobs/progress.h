#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string_view>

namespace reversi {

/// Shows progress in one line on stderr that rewrites itself. It appears only on a terminal, and only once a job has
/// run for a moment. This class is thread-safe.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// `text` is ASCII; it is cut to the terminal's width.
  void show(std::string_view text);

  /// Shows a line such as "[######      ] 50/100 games".
  void show_bar(std::uint64_t done, std::uint64_t total, std::string_view unit);

  /// Call it before printing anything else.
  void clear();

 private:
  const bool enabled_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_drawing_;
  bool drawn_ = false;
};

}  // namespace reversi
