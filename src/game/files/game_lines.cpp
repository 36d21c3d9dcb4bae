#include "game/files/game_lines.h"

#include "core/reading/byte_order_mark.h"

namespace reversi::game {

std::optional<Line> GameLines::next() {
  if (gave_up_) return std::nullopt;
  text_.clear();
  std::optional<char> byte = next_byte();
  if (after_cr_ && byte == '\n') byte = next_byte();
  if (!byte) return std::nullopt;
  const auto ends_line = [this](char next) { return next == '\n' || (next == '\r' && cr_ == Cr::kEndsLine); };
  for (std::size_t length = 1; byte && !ends_line(*byte) && !gave_up_; byte = next_byte(), ++length) {
    if (byte != '\r') text_ += *byte;
    gave_up_ = length == kHopelessBytes;
  }
  after_cr_ = byte == '\r';

  // Files that were joined have a mark on later lines too.
  const std::string_view text = without_boms(text_);
  const bool is_too_long = gave_up_ || text.size() > kMaxBytes;
  return Line{text.substr(0, kMaxBytes), ++number_, is_too_long ? LineEnd::kTooLong : LineEnd::kLf};
}

std::optional<char> GameLines::next_byte() {
  if (unread_.empty()) {
    const std::ptrdiff_t count = ended_ ? 0 : decoder_.read(block_);
    ended_ = count <= 0;
    if (ended_) return std::nullopt;
    unread_ = {block_.data(), static_cast<std::size_t>(count)};
  }
  const char byte = unread_.front();
  unread_.remove_prefix(1);
  return byte;
}

}  // namespace reversi::game
