#include "checker/judge/layout.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "checker/judge/moves.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

using BareLines = std::vector<std::string>;

BareLines bare_lines_of(std::string_view text) {
  BareLines lines;
  while (!text.empty()) {
    const SplitLine line = first_line(text);
    lines.emplace_back(line.text);
    text.remove_prefix(line.bytes);
  }
  return lines;
}

/// A best-move line without the player, the square and the count.
std::string wording_of(std::string line) {
  if (const std::size_t player = std::min(line.find("BLACK"), line.find("WHITE")); player != std::string::npos) {
    line.erase(player, std::string_view("BLACK").size());
  }
  if (const std::size_t square = line.find('('); square != std::string::npos) line.erase(square + 1, 1);
  std::erase_if(line, [](char byte) { return byte == '-' || ('0' <= byte && byte <= '9'); });
  return line;
}

/// If the move is wrong and nothing else in its line is, puts the right line in its place.
void overlook_wrong_move(BareLines& given, const BareLines& expected) {
  const auto has_claim = [](const std::string& line) { return parse_claim(line).has_value(); };
  const auto ours = std::find_if(expected.rbegin(), expected.rend(), has_claim);
  const auto theirs = std::find_if(given.rbegin(), given.rend(), has_claim);
  if (ours == expected.rend() || theirs == given.rend()) return;
  if (!is_same_move(*parse_claim(*theirs), *parse_claim(*ours)) && wording_of(*theirs) == wording_of(*ours)) {
    *theirs = *ours;
  }
}

/// The first line of `some` that is not blank and that `others` has no match left for, however it is spaced.
std::optional<std::string> first_unmatched(const BareLines& some, const BareLines& others) {
  std::vector<NonSpaceHash> matches(others.begin(), others.end());
  for (const std::string& line : some) {
    const auto match = std::find(matches.begin(), matches.end(), NonSpaceHash(line));
    if (match != matches.end()) {
      matches.erase(match);
    } else if (NonSpaceHash(line) != NonSpaceHash()) {
      return line;
    }
  }
  return std::nullopt;
}

std::string quoted_line(std::string_view line) {
  constexpr std::size_t kLongest = 100;
  return formatted("'{}{}'", visible(line.substr(0, kLongest)), line.size() > kLongest ? "..." : "");
}

std::string spacing_problem(const BareLines& given, const BareLines& expected) {
  const auto [theirs, ours] = std::mismatch(given.begin(), given.end(), expected.begin(), expected.end());
  if (ours == expected.end() || (theirs != given.end() && theirs->empty())) return "it prints an empty line too many";
  if (theirs == given.end() || ours->empty()) return "it leaves out an empty line";
  return formatted("it prints {}, expected {}", quoted_line(*theirs), quoted_line(*ours));
}

}  // namespace

Layout layout_of(const Pairing& pairing, CompareMode mode) {
  if (pairing.same || (pairing.expects_board() && !pairing.actual)) return {};
  const BareLines expected = bare_lines_of(compared_text(pairing.expected, mode));
  BareLines given = bare_lines_of(compared_text(pairing.actual, mode));
  overlook_wrong_move(given, expected);
  if (given == expected) return {};
  if (NonSpaceHash(joined(given, "")) == NonSpaceHash(joined(expected, ""))) {
    return {Verdict::kWhitespace, true, spacing_problem(given, expected)};
  }
  const std::optional<std::string> stray = first_unmatched(given, expected);
  const std::optional<std::string> lacking = first_unmatched(expected, given);
  std::string problem = "it prints the right lines in another order";
  if (stray && lacking && given.size() == expected.size()) {
    problem = formatted("it prints {}, expected {}", quoted_line(*stray), quoted_line(*lacking));
  } else if (stray) {
    problem = "it prints the extra line " + quoted_line(*stray);
  } else if (lacking) {
    problem = "it leaves out the line " + quoted_line(*lacking);
  }
  return {Verdict::kWrong, true, problem};
}

}  // namespace reversi::checker
