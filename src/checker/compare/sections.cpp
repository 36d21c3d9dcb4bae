#include "checker/compare/sections.h"

#include <cstring>

#include "checker/compare/tolerance.h"

namespace reversi::checker {
namespace {

enum class LineKind { kBlank, kMove, kDivider, kColumnNames, kOther };

/// This is loose on purpose: a divider of the wrong length should cost its own board, not run into the next.
LineKind kind_of(std::string_view line) {
  line = without_boms(line);
  while (line.starts_with(' ') || line.starts_with('\t')) line.remove_prefix(1);
  if (line.empty()) return LineKind::kBlank;
  switch (line[0]) {
    case 'T': return line.starts_with("The best move") ? LineKind::kMove : LineKind::kOther;
    case '=': return line.find_first_not_of("= \t") == std::string_view::npos ? LineKind::kDivider : LineKind::kOther;
    case 'a': return line.size() == 1 || line[1] == ' ' || line[1] == '\t' ? LineKind::kColumnNames : LineKind::kOther;
    default: return LineKind::kOther;
  }
}

/// A place between two lines of a text.
struct Cut {
  std::size_t bytes = 0;
  std::uint64_t lines = 0;

  LineKind pass_line(std::string_view text) {
    const SplitLine line = first_line(text.substr(bytes));
    bytes += line.bytes;
    ++lines;
    return kind_of(line.text);
  }

  [[nodiscard]] Cut after_empty_line(std::string_view text) const {
    Cut next = *this;
    return bytes < text.size() && next.pass_line(text) == LineKind::kBlank ? next : *this;
  }
};

/// A title may read like anything, a best-move line included. The grid below tells them apart.
bool starts_with_title(std::string_view text) {
  Cut cut;
  cut.pass_line(text);
  return cut.pass_line(text) == LineKind::kBlank && cut.pass_line(text) == LineKind::kColumnNames;
}

/// Finds the end of the first section, and notes its move and divider. Without a divider, a board ends at its move.
Cut scan(std::string_view text, Section& section) {
  Cut cut;
  Cut after_move;
  while (cut.bytes < text.size()) {
    const Cut before = cut;
    const LineKind kind = cut.pass_line(text);
    if (kind == LineKind::kDivider && before.lines > 0) {
      section.has_divider = true;
      return cut.after_empty_line(text);
    }
    if (kind != LineKind::kMove || (before.lines == 0 && starts_with_title(text))) continue;
    if (section.move_bytes > 0) break;
    section.move_offset = before.bytes;
    section.move_bytes = cut.bytes - before.bytes;
    section.move_line = section.first_line + before.lines;
    after_move = cut.after_empty_line(text);
  }
  return section.move_bytes > 0 ? after_move : cut;
}

}  // namespace

SectionReader::SectionReader(ByteStream& stream, bool decode_utf16)
    : stream_(stream), decoder_(stream), decode_utf16_(decode_utf16), buffer_(new char[kBufferBytes]) {}

std::optional<Section> SectionReader::next() {
  if (end_ - begin_ <= kMaxSectionBytes && !ended_) fill();
  if (begin_ == end_) return std::nullopt;
  const std::string_view text(buffer_.get() + begin_, std::min(end_ - begin_, kMaxSectionBytes));
  Section section;
  section.first_line = next_line_;
  const Cut cut = scan(text, section);
  section.text = text.substr(0, cut.bytes);
  begin_ += cut.bytes;
  next_line_ += cut.lines;
  section.is_last = begin_ == end_;
  return section;
}

/// Holds more than the longest section, unless the stream ends first.
void SectionReader::fill() {
  std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  while (end_ <= 2 * kMaxSectionBytes && !ended_) {
    const std::span<char> room(buffer_.get() + end_, kBufferBytes - end_);
    const std::ptrdiff_t count = decode_utf16_ ? decoder_.read(room) : stream_.read(room);
    ended_ = count <= 0;
    if (count > 0) end_ += count;
  }
  stream_.throw_if_failed();
}

}  // namespace reversi::checker
