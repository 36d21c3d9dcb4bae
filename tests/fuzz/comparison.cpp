// The input is an expected output, a NUL, and an actual output.

#include "checker/compare/difference.h"
#include "checker/compare/explain.h"
#include "core/printing/glyph.h"
#include "fuzz/fuzz.h"

namespace reversi::test {
namespace {

using namespace checker;

bool is_safe_for_a_terminal(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(first_glyph(text).bytes)) {
    if (first_glyph(text).escaped && text[0] != '\n') return false;
  }
  return true;
}

bool agree(std::string_view expected, std::string_view actual, CompareMode mode) {
  TextStream left(expected);
  TextStream right(actual);
  Comparison comparison(left, right, mode);
  const DifferenceWriter writer{"expected", "actual", mode, {}};
  const Position position = start_position(Start::kOthello);
  std::string expected_seen;
  std::string actual_seen;
  bool same = true;
  while (const std::optional<Pairing> pairing = comparison.next()) {
    if (pairing->expected) expected_seen += pairing->expected->text;
    if (pairing->actual) actual_seen += pairing->actual->text;
    if (pairing->same) continue;
    same = false;
    require(is_safe_for_a_terminal(writer.reason(*pairing, &position) + writer.details(*pairing, &position)),
            "an explanation is plain text");
  }
  if (mode.exact) require(expected_seen == expected && actual_seen == actual, "the sections make up the whole");
  return same;
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reversi;
  using test::require;
  const std::string_view text = test::as_text(data, size);
  const std::string_view expected = text.substr(0, text.find('\0'));
  const std::string_view actual = slice(text, expected.size() + 1);

  require(test::agree(expected, actual, {.exact = true}) == (expected == actual), "--exact compares bytes");
  require(test::agree(text, text, {}), "a text agrees with itself");
  const bool agrees = test::agree(expected, actual, {});
  const bool moves_agree = test::agree(expected, actual, {.moves_only = true});
  require(!agrees || moves_agree, "outputs that agree have the same moves");
  if (!has_utf16_bom(expected) && !has_utf16_bom(actual) && size < checker::SectionReader::kMaxSectionBytes) {
    constexpr checker::Tolerances kAll = checker::kWithinLines | checker::kFinalEmptyLines;
    require(agrees == (checker::normalised(expected, kAll) == checker::normalised(actual, kAll)),
            "comparing board by board is comparing the whole");
  }
  return 0;
}
