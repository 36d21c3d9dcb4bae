#pragma once

#include <cstddef>
#include <string>

#include "core/reading/byte_source.h"

namespace reversi::game {

/// Keeps the first bytes of a source, even of a pipe, so that one reader can look at them and another start again.
class Rewindable {
 public:
  Rewindable(ByteSource source, std::size_t most_bytes) : source_(source), most_bytes_(most_bytes) {}

  std::ptrdiff_t read(std::span<char> into) {
    if (const std::ptrdiff_t count = again_.read(into); count > 0) return count;
    if (last_count_ > 0) last_count_ = source_.read(into);
    can_rewind_ = can_rewind_ && kept_.size() < most_bytes_;
    if (can_rewind_ && last_count_ > 0) kept_.append(into.data(), last_count_);
    return last_count_;
  }

  /// It works once, and only within the first `most_bytes`.
  [[nodiscard]] bool rewind() {
    if (!can_rewind_) return false;
    again_ = MemorySource(kept_);
    can_rewind_ = false;
    return true;
  }

  [[nodiscard]] bool failed() const { return last_count_ < 0; }

 private:
  ByteSource source_;
  std::size_t most_bytes_;
  std::string kept_;
  MemorySource again_{""};
  std::ptrdiff_t last_count_ = 1;  ///< A terminal would wait for more input after its end, so an end is final.
  bool can_rewind_ = true;
};

}  // namespace reversi::game
