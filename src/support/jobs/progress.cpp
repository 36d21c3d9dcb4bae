#include "support/jobs/progress.h"

#include <algorithm>

#include "support/io/terminal.h"
#include "support/text/format.h"

namespace reversi {
namespace {

constexpr std::chrono::milliseconds kInterval{100};
constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine()
    : enabled_(is_capable_terminal(Stream::kErr)), next_drawing_(std::chrono::steady_clock::now() + kInterval) {}

void ProgressLine::show(std::string_view text) {
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + kInterval;
  drawn_ = true;
  print_err("{}{}", kEraseLine, text.substr(0, terminal_columns(Stream::kErr) - 1));
}

void ProgressLine::show_bar(std::uint64_t done, std::uint64_t total, std::string_view unit) {
  if (!enabled_) return;
  constexpr std::uint64_t kWidth = 30;
  const auto filled = static_cast<std::size_t>(total == 0 ? kWidth : std::min(done, total) * kWidth / total);
  show(formatted("[{:<{}}] {}/{} {}", std::string(filled, '#'), kWidth, done, total, unit));
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(drawn_, false)) write_err(kEraseLine);
}

}  // namespace reversi
