#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/reading/byte_source.h"

namespace reversi {

/// The longest line that is read whole, without its line end.
inline constexpr std::size_t kMaxLineBytes = 4096;

/// How far a reader looks for the end of an overlong line, or for the next board. Some inputs never end.
inline constexpr std::size_t kMaxSkippedBytes = std::size_t{1} << 20;

enum class LineEnd : std::uint8_t {
  kLf,
  kCrLf,
  kEndOfInput,  ///< The last line lacks its newline.
  kTooLong,     ///< The text is only the first kMaxLineBytes.
};

struct Line {
  std::string_view text;  ///< Without its line end.
  std::uint64_t number = 0;
  LineEnd end = LineEnd::kLf;
};

/// Splits bytes into lines, in a buffer of the caller's, and lets a parser look a few lines ahead.
/// It asks its source for bytes only when a line that was asked for is incomplete.
class LineReader {
 public:
  static constexpr std::size_t kWindow = 4;
  /// Vector code may load, but not use, this many bytes beyond buffered().
  static constexpr std::size_t kSlack = 64;
  static constexpr std::size_t kMinBuffer = 32 * 1024;

  /// @pre `buffer` holds at least kMinBuffer bytes; the fallback is a reader that has failed.
  LineReader(ByteSource source, std::span<char> buffer, std::uint64_t lines_before = 0);

  /// The line `ahead` lines on, below kWindow, or null past the end. It is valid until the next drop().
  /// An overlong line is returned at once; only looking beyond it reads the rest, in bounded memory.
  const Line* peek(std::size_t ahead = 0) {
    while (count_ <= ahead) {
      if (!split_line()) return nullptr;
    }
    return &line(ahead);
  }

  /// Consumes the first line, which must have been peeked.
  void drop();

  /// True if bytes beyond the peeked lines have already arrived.
  [[nodiscard]] bool holds_more() const { return next_ < end_; }

  /// True once the source has said that no more bytes will come.
  [[nodiscard]] bool has_ended() const { return ended_; }

  /// True if the lines ended because the source failed.
  [[nodiscard]] bool failed() const { return failed_; }

  /// True if the lines ended because one went on beyond kMaxSkippedBytes.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

  /// The number of lines read to their end, peeked ones included.
  [[nodiscard]] std::uint64_t lines_read() const { return lines_read_; }

  /// For a parser that splits lines itself: the bytes held that start at the next line. Empty while a line is peeked.
  [[nodiscard]] std::string_view buffered() const {
    return {buffer_.data() + next_, count_ == 0 && !in_long_line_ ? end_ - next_ : 0};
  }

  /// Consumes the first `bytes` of buffered(), which make up `lines` whole lines. They stay valid until a peek().
  void skip(std::size_t bytes, std::uint64_t lines) {
    next_ += bytes;
    lines_read_ += lines;
  }

 private:
  Line& line(std::size_t ahead) { return window_[(first_ + ahead) % kWindow]; }
  bool split_line();
  void push(std::size_t length, LineEnd end);
  bool fill();
  void skip_rest_of_long_line();
  void make_room();

  ByteSource source_;
  std::span<char> buffer_;
  std::array<Line, kWindow> window_;
  std::size_t first_ = 0;  ///< The window is a circular buffer, and starts here.
  std::size_t count_ = 0;  ///< Lines in the window.
  std::size_t next_ = 0;   ///< Where the line after the window starts.
  std::size_t end_ = 0;    ///< Where the bytes held end.
  std::uint64_t lines_read_;
  bool in_long_line_ = false;
  bool ended_ = false;
  bool failed_ = false;
  bool gave_up_ = false;
};

}  // namespace reversi
