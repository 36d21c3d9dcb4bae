#include "core/reading/utf16.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>

namespace reversi {

Utf16Decoder::~Utf16Decoder() {
  if (is_decoding()) iconv_close(converter_);
}

std::ptrdiff_t Utf16Decoder::read(std::span<char> into) {
  if (!started_) look_for_mark();
  for (;;) {
    if (const std::ptrdiff_t count = ready_.read(into); count > 0) return count;
    if (ended_) return failed_ ? -1 : 0;
    if (!is_decoding()) return source_.read(into);
    fill();
    decode();
  }
}

void Utf16Decoder::look_for_mark() {
  started_ = true;
  fill();
  // Waits for a second byte only where it matters: a first line may be a lone newline.
  if (held_ == 1 && static_cast<unsigned char>(raw_[0]) >= 0xfe) fill();
  if (!has_utf16_bom({raw_.data(), held_})) {
    ready_ = MemorySource({raw_.data(), held_});
    return;
  }
  iconv_t converter = iconv_open("UTF-8", raw_[0] == '\xff' ? "UTF-16LE" : "UTF-16BE");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    // Left undecoded, UTF-16 is refused by name.
    ready_ = MemorySource({raw_.data(), held_});
    return;
  }
  converter_ = converter;
  held_ -= 2;
  std::memmove(raw_.data(), raw_.data() + 2, held_);
  decode();
}

void Utf16Decoder::fill() {
  const std::ptrdiff_t count = source_.read(std::span(raw_).subspan(held_));
  ended_ = count <= 0;
  failed_ = count < 0;
  if (count > 0) held_ += count;
}

void Utf16Decoder::decode() {
  constexpr std::string_view kReplacement = "\xef\xbf\xbd";
  char* in = raw_.data();
  char* out = decoded_.data();
  std::size_t room = decoded_.size();
  while (iconv(converter_, &in, &held_, &out, &room) == static_cast<std::size_t>(-1)) {
    if (errno == EINVAL && !ended_) break;  // The rest of the character is still to come.
    const std::size_t skipped = std::min<std::size_t>(2, held_);
    in += skipped;
    held_ -= skipped;
    out += kReplacement.copy(out, kReplacement.size());
    room -= kReplacement.size();
  }
  std::memmove(raw_.data(), in, held_);
  ready_ = MemorySource({decoded_.data(), out});
}

}  // namespace reversi
