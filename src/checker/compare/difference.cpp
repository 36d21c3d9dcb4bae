#include "checker/compare/difference.h"

#include "checker/compare/diff.h"
#include "checker/compare/explain.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

struct WrongClaim {
  Claim claim;
  bool is_expected;
};

std::optional<Claim> claim_in(const std::optional<Section>& section) {
  return section ? parse_claim(normalised(section->move(), kByteOrderMarks)) : std::nullopt;
}

/// The rules decide which side is wrong: it may be the expected file.
std::optional<WrongClaim> wrong_claim(const Pairing& pairing, const Position* position) {
  const std::optional<Claim> expected = claim_in(pairing.expected);
  const std::optional<Claim> actual = claim_in(pairing.actual);
  if (position == nullptr || !expected || !actual || *expected == *actual) return std::nullopt;
  return *actual == right_claim(*position) ? WrongClaim{*expected, true} : WrongClaim{*actual, false};
}

std::uint64_t line_of(const std::optional<Section>& section, CompareMode mode) {
  if (!section) return 1;
  return mode.moves_only ? section->move_line : section->first_line;
}

}  // namespace

std::string DifferenceWriter::reason(const Pairing& pairing, const Position* position) const {
  if (const std::optional<WrongClaim> wrong = wrong_claim(pairing, position)) {
    return (wrong->is_expected ? "in " + visible(expected_name) + ", " : "") + explain_claim(*position, wrong->claim);
  }
  for (const auto& [section, name] : {std::pair{&pairing.expected, expected_name}, {&pairing.actual, actual_name}}) {
    if (*section && has_utf16_bom((*section)->text)) return visible(name) + " is UTF-16, which --exact does not read";
  }
  if (differs_only_in_whitespace(pairing, mode)) return "only the whitespace differs";
  if (!pairing.actual) return "missing from " + visible(actual_name);
  if (!pairing.expected) return "missing from " + visible(expected_name);
  if (!pairing.expects_board()) return "the text differs";
  if (pairing.actual->move_bytes == 0) return "there is no best-move line in " + visible(actual_name);
  const CompareMode move_line{mode.exact, true};
  const bool same_move = compared_text(pairing.expected, move_line) == compared_text(pairing.actual, move_line);
  return same_move ? "the move agrees, but the text around it differs" : "the best-move line differs";
}

std::string DifferenceWriter::details(const Pairing& pairing, const Position* position) const {
  const std::optional<WrongClaim> wrong = wrong_claim(pairing, position);
  return (wrong ? draw_moves(*position, wrong->claim, paint) + '\n' : "") +
         unified_diff({expected_name, compared_text(pairing.expected, mode), line_of(pairing.expected, mode)},
                      {actual_name, compared_text(pairing.actual, mode), line_of(pairing.actual, mode)}, paint);
}

}  // namespace reversi::checker
