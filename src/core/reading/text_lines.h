#pragma once

// Every reader gets its text and lines through these classes, so all accept the same encodings.

#include <cstddef>
#include <span>
#include <vector>

#include "core/reading/board_syntax.h"
#include "core/reading/byte_source.h"
#include "core/reading/line_reader.h"
#include "core/reading/utf16.h"

namespace reversi {

/// The text of a file: UTF-16 becomes UTF-8, and a final Ctrl-Z is dropped.
class TextDecoder {
 public:
  explicit TextDecoder(ByteSource bytes) : utf16_(bytes), text_(utf16_) {}

  std::ptrdiff_t read(std::span<char> into) { return text_.read(into); }

  /// Known after the first read.
  [[nodiscard]] bool was_utf16() const { return utf16_.is_decoding(); }

 private:
  Utf16Decoder utf16_;
  WithoutFinalCtrlZ text_;
};

/// The lines of a file's text. A strict reader gets the bytes as they are, so that it can refuse them.
class TextLines {
 public:
  TextLines(ByteSource bytes, Strictness strictness, std::size_t buffer_bytes = LineReader::kMinBuffer)
      : decoder_(bytes),
        buffer_(buffer_bytes),
        lines_(strictness == Strictness::kStrict ? bytes : ByteSource(decoder_), buffer_) {}

  [[nodiscard]] LineReader& lines() { return lines_; }

 private:
  TextDecoder decoder_;
  std::vector<char> buffer_;
  LineReader lines_;
};

}  // namespace reversi
