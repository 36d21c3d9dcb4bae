#include "game/files/line_cursor.h"

#include <algorithm>

#include "game/files/words.h"

namespace reversi::game {

bool LineCursor::has_line() {
  if (has_line_) return true;
  std::optional<KeptLine> next = following_ ? std::exchange(following_, std::nullopt) : read();
  if (!next) return false;
  current_ = std::move(*next);
  offset_ = 0;
  return has_line_ = true;
}

bool LineCursor::is_at_first_word() const { return offset_ <= end_of_blanks(line().text); }

std::string_view LineCursor::following() {
  if (!following_) following_ = read();
  return following_ ? following_->line().text : "";
}

void LineCursor::advance(std::size_t bytes) { offset_ += std::min(bytes, rest().size()); }

bool LineCursor::find_text() {
  for (; has_line(); leave_line()) {
    advance(end_of_blanks(rest()));
    if (!rest().empty() || line().end == LineEnd::kTooLong) return true;
  }
  return false;
}

std::optional<Diagnostic> LineCursor::refuse_long_line() {
  if (line().end != LineEnd::kTooLong) return std::nullopt;
  leave_line();
  return diagnose(Problem::kLineTooLong, line(), 0, "found a line of over %zu bytes, which is too long",
                  line().text.size());
}

void LineCursor::stop() {
  ended_ = true;
  has_line_ = false;
  following_.reset();
}

std::optional<KeptLine> LineCursor::read() {
  const std::optional<Line> line = ended_ ? std::nullopt : next_line_();
  ended_ = !line;
  return line ? std::optional(KeptLine(*line)) : std::nullopt;
}

}  // namespace reversi::game
