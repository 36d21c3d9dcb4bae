#pragma once

#include <array>
#include <cstddef>
#include <optional>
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

  /// Gives the first byte, or 0 if there is none, and leaves it to be read. The first call must come before any read().
  [[nodiscard]] char first_byte() {
    if (!first_) {
      std::array<char, 4096> block;
      last_count_ = source_.read(block);
      if (last_count_ > 0) kept_.assign(block.data(), last_count_);
      again_ = MemorySource(kept_);
      first_ = kept_.empty() ? '\0' : kept_.front();
    }
    return *first_;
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
  std::optional<char> first_;
};

}  // namespace reversi::game
