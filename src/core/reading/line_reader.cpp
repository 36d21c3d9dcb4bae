#include "core/reading/line_reader.h"

#include <algorithm>
#include <cstring>

#include "core/contract/contract.h"

namespace reversi {
namespace {

constexpr std::size_t kLineSpan = kMaxLineBytes + 2;  // with CR and LF

/// A full window and one more line fit in this, so peeking never has to move a line that was handed out.
constexpr std::size_t kWindowSpan = (LineReader::kWindow + 1) * kLineSpan;
static_assert(kWindowSpan + LineReader::kSlack < LineReader::kMinBuffer);

}  // namespace

LineReader::LineReader(ByteSource source, std::span<char> buffer, std::uint64_t lines_before)
    : source_(source), buffer_(buffer), lines_read_(lines_before) {
  if (REVERSI_EXPECTS(buffer.size() >= kMinBuffer)) {
    buffer_ = buffer.first(buffer.size() - kSlack);
  } else {
    ended_ = failed_ = true;
  }
}

void LineReader::drop() {
  if (!REVERSI_EXPECTS(count_ > 0)) return;
  ++first_;
  if (--count_ > 0) make_room();
}

bool LineReader::split_line() {
  if (!REVERSI_EXPECTS(count_ < kWindow)) return false;
  if (count_ == 0) make_room();
  if (in_long_line_) skip_rest_of_long_line();

  std::size_t searched = 0;
  do {
    const std::size_t held = std::min(end_ - next_, kLineSpan);
    const char* const start = buffer_.data() + next_;
    // Not memchr: lines are short, and its wide loads stall on bytes that getc has only just stored.
    if (const char* newline = std::find(start + searched, start + held, '\n'); newline != start + held) {
      push(newline - start, LineEnd::kLf);
      return true;
    }
    if (held == kLineSpan || (held > kMaxLineBytes && start[kMaxLineBytes] != '\r')) {
      push(held, LineEnd::kTooLong);
      return true;
    }
    searched = held;
  } while (fill());

  if (next_ == end_ || failed_) return false;
  push(end_ - next_, LineEnd::kEndOfInput);
  return true;
}

/// Adds to the window the `length` bytes before a newline, the end of the input, or the point of giving up.
void LineReader::push(std::size_t length, LineEnd end) {
  const char* const start = buffer_.data() + next_;
  const bool has_cr = end != LineEnd::kTooLong && length > 0 && start[length - 1] == '\r';
  const std::size_t text_length = length - (has_cr ? 1 : 0);
  if (text_length > kMaxLineBytes) {
    line(count_++) = {{start, kMaxLineBytes}, lines_read_ + 1, LineEnd::kTooLong};
    next_ += kMaxLineBytes;
    in_long_line_ = true;
    return;
  }
  line(count_++) = {{start, text_length}, ++lines_read_, has_cr ? LineEnd::kCrLf : end};
  next_ += length + (end == LineEnd::kLf ? 1 : 0);
}

bool LineReader::fill() {
  if (ended_) return false;
  const std::ptrdiff_t count = source_.read(buffer_.subspan(end_));
  ended_ = count <= 0;
  failed_ = count < 0;
  if (count > 0) end_ += count;
  return count > 0;
}

void LineReader::skip_rest_of_long_line() {
  in_long_line_ = false;
  ++lines_read_;
  char* const rest = buffer_.data() + next_;
  std::size_t allowed = kMaxSkippedBytes - kMaxLineBytes;
  do {
    const std::size_t held = end_ - next_;
    if (const auto* newline = static_cast<const char*>(std::memchr(rest, '\n', std::min(held, allowed + 1)))) {
      const std::size_t kept = buffer_.data() + end_ - (newline + 1);
      std::memmove(rest, newline + 1, kept);
      end_ = next_ + kept;
      return;
    }
    end_ = next_;
    if (held > allowed) {
      ended_ = gave_up_ = true;
      return;
    }
    allowed -= held;
  } while (fill());
}

void LineReader::make_room() {
  const std::size_t first = count_ > 0 ? line(0).text.data() - buffer_.data() : next_;
  if (first == end_ && count_ == 0) {
    next_ = end_ = 0;
  } else if (first + kWindowSpan > buffer_.size()) {
    std::memmove(buffer_.data(), buffer_.data() + first, end_ - first);
    for (std::size_t ahead = 0; ahead < count_; ++ahead) {
      std::string_view& text = line(ahead).text;
      text = {text.data() - first, text.size()};
    }
    next_ -= first;
    end_ -= first;
  }
}

}  // namespace reversi
