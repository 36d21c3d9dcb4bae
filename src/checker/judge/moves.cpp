#include "checker/judge/moves.h"

#include <algorithm>
#include <charconv>

#include "checker/compare/sections.h"
#include "checker/compare/tolerance.h"
#include "support/text/ascii.h"

namespace reversi::checker {
namespace {

std::string_view without_spaces_around(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

bool is_letter(char byte) { return 'a' <= byte && byte <= 'z'; }

/// Reads the likes of "Best move: d3, reversing 2" or "best is (D, 3)". Without a count, `expected` lends its own.
std::optional<Claim> claim_in_other_words(std::string_view line, const Claim& expected) {
  const std::string text = in_lower_case(line);
  const char* const end = text.data() + text.size();
  for (std::size_t at = text.find("best"); at < text.size(); ++at) {
    if (!is_letter(text[at]) || at == 0 || is_letter(text[at - 1])) continue;
    const std::size_t digits = std::min(text.find_first_not_of(", ", at + 1), text.size());
    int row = 0;
    const std::from_chars_result read = std::from_chars(text.data() + digits, end, row);
    if (read.ec != std::errc() || row < 0) continue;
    Claim claim = expected;
    claim.capture.move = {row - 1, text[at] - 'a'};
    std::from_chars(std::find_if(read.ptr, end, [](char byte) { return '0' <= byte && byte <= '9'; }), end,
                    claim.capture.flips);
    return claim;
  }
  return std::nullopt;
}

}  // namespace

bool is_same_move(const Claim& given, const Claim& expected) {
  const auto declines = [](const Capture& capture) {
    return capture.flips == 0 && (capture.move.row < 0 || capture.move.column < 0 || capture.move.column >= kMaxSide);
  };
  return given == expected || (declines(given.capture) && declines(expected.capture));
}

MoveWatcher::MoveWatcher(ByteStream& output, ByteStream& expected) : output_(output) {
  for (SectionReader sections(expected, true); const std::optional<Section> section = sections.next();) {
    if (!section->is_board()) continue;
    Board& board = boards_.emplace_back();
    if (section->move_offset > 0) board.title = without_spaces_around(first_line(section->text).text);
    board.expected = parse_claim(normalised(section->move(), kByteOrderMarks));
  }
}

std::ptrdiff_t MoveWatcher::read(std::span<char> into) {
  const std::ptrdiff_t count = output_.read(into);
  lines_.cut(count > 0 ? std::string_view(into.data(), count) : "\n",
             [this](std::string_view line) { read_line(without_spaces_around(line)); });
  return count;
}

void MoveWatcher::read_line(std::string_view line) {
  if (line.empty() || current_ >= boards_.size() || read_title(line)) return;
  Board& board = boards_[current_];
  if (line.ends_with("==========") || line.find("END OF PROCESSING") != std::string_view::npos) {
    // A program may close at once, and a trace may be ruled off.
    if (line.ends_with('=') && !prints_titles_ && (current_ > 0 || board.given)) board.was_begun = true;
    board.was_ended = board.was_begun;
    if (board.was_ended && !prints_titles_) ++current_;
  } else if (line.find("est") != std::string_view::npos || line.find("EST") != std::string_view::npos) {
    read_claim(line);
  }
}

bool MoveWatcher::read_title(std::string_view line) {
  constexpr std::size_t kMovesAhead = 8;
  const Board& open = boards_[current_];
  const std::size_t first = current_ + (open.was_begun ? 1 : 0);
  // A prompt may stand before a title, but amid a board it is rather a trace that ends alike.
  const bool is_between_boards = !open.was_begun || open.was_ended || open.given;
  for (std::size_t index = first; index < std::min(first + kMovesAhead, boards_.size()); ++index) {
    const std::string& title = boards_[index].title;
    if (title.empty() || !(is_between_boards ? line.ends_with(title) : line == title)) continue;
    if (line != title && (index != first || line.starts_with("***"))) continue;
    boards_[current_].was_ended = open.was_begun;
    current_ = index;
    boards_[index].was_begun = prints_titles_ = true;
    return true;
  }
  return false;
}

void MoveWatcher::read_claim(std::string_view line) {
  const std::optional<Claim> exact = parse_claim(line.substr(std::min(line.find("The best move"), line.size())));
  if (!exact && !claim_in_other_words(line, {})) return;
  // A second answer is the next board's, if that board's title has been lost.
  const Board& open = boards_[current_];
  const bool moves_on = open.was_ended ? open.given.has_value() : !prints_titles_ && exact && open.has_exact_wording;
  if (moves_on && ++current_ == boards_.size()) return;
  Board& board = boards_[current_];
  if (!exact && (board.has_exact_wording || !board.expected)) return;
  board.given = exact ? exact : claim_in_other_words(line, *board.expected);
  board.has_exact_wording = exact.has_value();
  board.was_begun = true;
}

std::size_t MoveWatcher::boards_done(bool has_flushed) const {
  const bool ended_one = current_ < boards_.size() && (boards_[current_].was_ended || boards_[current_].given);
  return current_ + (has_flushed && ended_one ? 1 : 0);
}

bool MoveWatcher::is_right(std::size_t index) const {
  if (index >= boards_.size() || !boards_[index].expected) return false;
  const Board& board = boards_[index];
  return board.given ? is_same_move(*board.given, *board.expected)
                     : board.was_ended && board.expected->capture.flips == 0;
}

std::optional<Claim> MoveWatcher::given(std::size_t index) const {
  return index < boards_.size() ? boards_[index].given : std::nullopt;
}

}  // namespace reversi::checker
