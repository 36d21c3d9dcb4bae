#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace reversi {

/// A NUL-terminated string that never allocates. What does not fit is dropped.
template <std::size_t kCapacity>
class FixedText {
 public:
  FixedText() { bytes_[0] = '\0'; }
  explicit FixedText(std::string_view text) { append(text); }

  void append(std::string_view text) {
    const std::size_t count = std::min(text.size(), kCapacity - size_);
    std::copy_n(text.data(), count, bytes_.data() + size_);
    size_ += count;
    bytes_[size_] = '\0';
  }
  void assign(std::string_view text) {
    size_ = 0;
    append(text);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
  [[nodiscard]] const char* c_str() const { return bytes_.data(); }

 private:
  std::size_t size_ = 0;
  std::array<char, kCapacity + 1> bytes_;
};

/// string_view::substr, clamped instead of throwing, so that C programs need no C++ runtime.
[[nodiscard]] constexpr std::string_view slice(std::string_view text, std::size_t from,
                                               std::size_t count = std::string_view::npos) {
  from = std::min(from, text.size());
  return {text.data() + from, std::min(count, text.size() - from)};
}

/// string_view::starts_with, which in some standard libraries calls substr.
[[nodiscard]] constexpr bool has_prefix(std::string_view text, std::string_view prefix) {
  return slice(text, 0, prefix.size()) == prefix;
}

}  // namespace reversi
