#include "checker/compare/comparison.h"

#include "core/printing/board_text.h"

namespace reversi::checker {
namespace {

/// How many boards in a row one side may lack and still be matched up again.
constexpr std::size_t kLookahead = 64;

std::string_view counted_part(const Section* section, CompareMode mode) {
  if (section == nullptr) return "";
  return mode.moves_only ? section->move() : section->text;
}

/// Returns the text before the best-move line.
std::string_view head_of(const Section& section) {
  return std::string_view(section.text).substr(0, section.move_bytes > 0 ? section.move_offset : section.text.size());
}

NonSpaceHash non_space_hash(std::string_view text) { return NonSpaceHash(normalised(text, kByteOrderMarks)); }

/// True for the closing line, and for empty lines in its place.
bool is_ending(const Section& section) {
  if (section.is_board() || !section.is_last) return false;
  const NonSpaceHash hash = non_space_hash(section.text);
  return hash == NonSpaceHash(kClosingLine) || hash == NonSpaceHash();
}

}  // namespace

std::string compared_text(const std::optional<Section>& section, CompareMode mode) {
  if (!section) return "";
  const std::string_view text = counted_part(&*section, mode);
  if (mode.exact) return std::string(text);
  const bool ends_output = mode.moves_only || (section->is_last && !section->is_board());
  return normalised(text, kWithinLines | (ends_output ? kFinalEmptyLines : 0));
}

bool differs_only_in_whitespace(const Pairing& pairing, CompareMode mode) {
  if (pairing.expected && pairing.actual &&
      plainly_differ(counted_part(&*pairing.expected, mode), counted_part(&*pairing.actual, mode))) {
    return false;
  }
  return NonSpaceHash(compared_text(pairing.expected, mode)) == NonSpaceHash(compared_text(pairing.actual, mode));
}

const Section* Comparison::Side::peek(std::size_t ahead) {
  while (buffered.size() <= ahead) {
    std::optional<Section> section = reader.next();
    if (!section) return nullptr;
    if (!moves_only || section->move_bytes > 0) buffered.push_back({std::move(*section), std::nullopt});
  }
  return &buffered[ahead].section;
}

const Comparison::Fingerprint* Comparison::Side::fingerprint(std::size_t ahead) {
  const Section* section = peek(ahead);
  if (section == nullptr) return nullptr;
  std::optional<Fingerprint>& known = buffered[ahead].fingerprint;
  if (!known) {
    const std::string_view head = head_of(*section);
    known = Fingerprint{non_space_hash(first_line(head).text), non_space_hash(head)};
  }
  return &*known;
}

Section Comparison::Side::take() {
  Section section = std::move(buffered.front().section);
  buffered.pop_front();
  if (section.is_board()) ++boards_taken;
  return section;
}

Comparison::Comparison(ByteStream& expected, ByteStream& actual, CompareMode mode)
    : mode_(mode), expected_(expected, mode), actual_(actual, mode) {}

std::optional<Pairing> Comparison::next() {
  const Section* expected = expected_.peek();
  const Section* actual = actual_.peek();
  if (expected == nullptr && actual == nullptr) return std::nullopt;

  Pairing pairing;
  pairing.expected_index = expected_.boards_taken;
  pairing.actual_index = actual_.boards_taken;
  pairing.same = agree(expected, actual);
  if (!pairing.same && !non_space_differs_ && expected_.hash == actual_.hash) {
    non_space_differs_ = plainly_differ(counted_part(expected, mode_), counted_part(actual, mode_));
  }
  const Take take = pairing.same ? Take::kBoth : choose();
  if (expected != nullptr && take != Take::kActual) pairing.expected = expected_.take();
  if (actual != nullptr && take != Take::kExpected) pairing.actual = actual_.take();

  has_differed_ = has_differed_ || !pairing.same;
  if (has_differed_ && !non_space_differs_) {
    expected_.hash.add(compared_text(pairing.expected, mode_));
    actual_.hash.add(compared_text(pairing.actual, mode_));
  }
  return pairing;
}

Tolerances Comparison::tolerated() const {
  return tolerated_ | (expected_.reader.is_utf16() != actual_.reader.is_utf16() ? kUtf16 : 0);
}

bool Comparison::agree(const Section* expected, const Section* actual) {
  const std::string_view left = counted_part(expected, mode_);
  const std::string_view right = counted_part(actual, mode_);
  if (left == right) return true;
  if (mode_.exact || plainly_differ(left, right)) return false;

  const bool at_end =
      mode_.moves_only || expected == nullptr || actual == nullptr || expected->is_last || actual->is_last;
  const Tolerances allowed = kWithinLines | (at_end ? kFinalEmptyLines : 0);
  const auto agree_under = [&](Tolerances some) { return normalised(left, some) == normalised(right, some); };
  if (tolerated_ != 0 && agree_under(tolerated_ & allowed)) return true;
  if (!agree_under(allowed)) return false;

  Tolerances needed = allowed;
  for (const Tolerances one : {kFinalEmptyLines, kTrailingSpaces, kByteOrderMarks, kLineEnds}) {
    if (agree_under(needed & ~one)) needed &= ~one;
  }
  tolerated_ |= needed;
  return true;
}

/// Decides whether two sections that differ stand for the same thing.
Comparison::Take Comparison::choose() {
  const Section* expected = expected_.peek();
  const Section* actual = actual_.peek();
  if (expected == nullptr || actual == nullptr) return Take::kBoth;
  if (expected->is_board() && actual->is_board()) {
    const std::string_view head = head_of(*expected);
    const bool only_moves_differ = head.find('|') != std::string_view::npos && head == head_of(*actual);
    return only_moves_differ ? Take::kBoth : realign();
  }
  if (expected->is_board() == actual->is_board()) return Take::kBoth;

  const Take board = expected->is_board() ? Take::kExpected : Take::kActual;
  const Take other = expected->is_board() ? Take::kActual : Take::kExpected;
  const Section& text = expected->is_board() ? *actual : *expected;
  if (is_ending(text)) return board;
  return text.is_last ? Take::kBoth : other;
}

Comparison::Take Comparison::realign() {
  for (const auto feature : {&Fingerprint::title_and_grid, &Fingerprint::title}) {
    const auto alike = [&](std::size_t expected_ahead, std::size_t actual_ahead) {
      const Fingerprint* expected = expected_.fingerprint(expected_ahead);
      const Fingerprint* actual = actual_.fingerprint(actual_ahead);
      return expected != nullptr && actual != nullptr && expected->*feature == actual->*feature &&
             expected->*feature != NonSpaceHash();
    };
    if (alike(0, 0) || alike(1, 1)) return Take::kBoth;
    for (std::size_t ahead = 1; ahead <= kLookahead; ++ahead) {
      if (alike(ahead, 0)) return Take::kExpected;
      if (alike(0, ahead)) return Take::kActual;
    }
  }
  return Take::kBoth;
}

}  // namespace reversi::checker
