#pragma once

#include <charconv>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <system_error>

#include "core/contract/contract.h"
#include "core/skeleton/streams.h"

namespace reversi {

/// Gathers a line and prints it in one go, which is several times as fast as printf for each part.
/// @pre The line holds at most kCapacity bytes; the fallback leaves out each part that does not fit.
class OutputLine {
 public:
  static constexpr std::size_t kCapacity = 128;

  OutputLine& operator<<(char letter) {
    if (!REVERSI_EXPECTS(length_ < kCapacity)) return *this;
    text_[length_++] = letter;
    return *this;
  }
  OutputLine& operator<<(std::string_view words) {
    if (!REVERSI_EXPECTS(words.size() <= kCapacity - length_, words.size(), length_)) return *this;
    std::memcpy(text_ + length_, words.data(), words.size());
    length_ += words.size();
    return *this;
  }
  OutputLine& operator<<(int number) {
    const std::to_chars_result written = std::to_chars(text_ + length_, text_ + kCapacity, number);
    if (!REVERSI_EXPECTS_THAT("the number fits in the line", written.ec == std::errc(), number, length_)) return *this;
    length_ = written.ptr - text_;
    return *this;
  }

  void print() const { reversi::print({text_, length_}); }

 private:
  char text_[kCapacity];
  std::size_t length_ = 0;
};

}  // namespace reversi
