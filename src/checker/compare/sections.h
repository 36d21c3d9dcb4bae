#pragma once

// Cuts any output, however wrong, into the parts that belong to each board. No byte is lost or changed.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/reading/text_lines.h"
#include "support/io/stream.h"

namespace reversi::checker {

/// What was printed for one board, from its title to the empty line after its divider; or other text, such as the
/// closing line.
struct Section {
  std::string text;
  std::uint64_t first_line = 1;
  std::size_t move_offset = 0;
  std::size_t move_bytes = 0;  ///< 0 without a best-move line.
  std::uint64_t move_line = 0;
  bool has_divider = false;
  bool is_last = false;

  [[nodiscard]] bool is_board() const { return has_divider || move_bytes > 0; }

  /// The best-move line with its line end.
  [[nodiscard]] std::string_view move() const { return std::string_view(text).substr(move_offset, move_bytes); }
};

class SectionReader {
 public:
  /// Longer text without a divider or a second move is cut here, which bounds the memory.
  static constexpr std::size_t kMaxSectionBytes = 32 * 1024;

  SectionReader(ByteStream& stream, bool decode_utf16);

  /// Throws Failure if the stream fails.
  [[nodiscard]] std::optional<Section> next();

  [[nodiscard]] bool is_utf16() const { return decoder_.was_utf16(); }

 private:
  static constexpr std::size_t kBufferBytes = 3 * kMaxSectionBytes;

  void fill();

  ByteStream& stream_;
  TextDecoder decoder_;
  bool decode_utf16_;
  std::unique_ptr<char[]> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::uint64_t next_line_ = 1;
};

}  // namespace reversi::checker
