#pragma once

#include <iconv.h>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "core/reading/byte_order_mark.h"
#include "core/reading/byte_source.h"

namespace reversi {

/// Turns input that starts with a UTF-16 byte-order mark into UTF-8 without the mark, and passes other input through.
/// A lone surrogate or half a code unit becomes U+FFFD.
class Utf16Decoder {
 public:
  explicit Utf16Decoder(ByteSource source) : source_(source) {}
  Utf16Decoder(const Utf16Decoder&) = delete;
  Utf16Decoder& operator=(const Utf16Decoder&) = delete;
  ~Utf16Decoder();

  std::ptrdiff_t read(std::span<char> into);

  /// Known after the first read.
  [[nodiscard]] bool is_decoding() const { return converter_ != nullptr; }

 private:
  static constexpr std::size_t kBlockBytes = 4096;

  void look_for_mark();
  void fill();
  void decode();

  ByteSource source_;
  iconv_t converter_ = nullptr;
  std::array<char, kBlockBytes> raw_{};
  std::size_t held_ = 0;                         ///< The bytes at the start of raw_ that are not yet decoded.
  std::array<char, 2 * kBlockBytes> decoded_{};  ///< Two bytes of UTF-16 are at most three of UTF-8.
  MemorySource ready_{""};
  bool started_ = false;
  bool ended_ = false;
  bool failed_ = false;
};

}  // namespace reversi
