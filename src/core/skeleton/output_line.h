#pragma once

#include <charconv>
#include <cstddef>
#include <cstring>
#include <string_view>

#include "core/skeleton/streams.h"

namespace reversi {

/// Gathers a line of up to 127 bytes and prints it in one go, which is several times as fast as printf for each part.
class OutputLine {
 public:
  OutputLine& operator<<(char letter) {
    text_[length_++] = letter;
    return *this;
  }
  OutputLine& operator<<(std::string_view words) {
    std::memcpy(text_ + length_, words.data(), words.size());
    length_ += words.size();
    return *this;
  }
  OutputLine& operator<<(int number) {
    constexpr int kLongestInt = 11;
    length_ = std::to_chars(text_ + length_, text_ + length_ + kLongestInt, number).ptr - text_;
    return *this;
  }

  void print() const { reversi::print({text_, length_}); }

 private:
  char text_[128];
  std::size_t length_ = 0;
};

}  // namespace reversi
