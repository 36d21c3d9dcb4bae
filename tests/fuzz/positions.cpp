// The reader of `solve` and `analyze` ends on any input, and a position that it accepts it would accept again.

#include "fuzz/fuzz.h"
#include "game/files/obf.h"
#include "game/files/position_forms.h"
#include "game/files/position_reader.h"
#include "helpers/problems.h"

namespace reversi::test {
namespace {

using namespace game;

void check_fault(const Diagnostic& fault) {
  require(fault.line >= 1 && fault.column >= 1, "a fault has a place");
  require(to_string(fault, "").find('\x1b') == std::string::npos, "a diagnostic is escaped");
}

void check_position(const Position& position) {
  if (position.board.size() != kStandardSize || position.opening_moves > 0) return;
  Position again;
  Diagnostic fault;
  require(parse_obf({obf_text(position)}, Strictness::kStrict, again, fault) && again == position,
          "a position survives being written and read as OBF");
  std::size_t offset = 0;
  const ParsedPosition parsed = parse_ggs({ggs_text(position)}, offset);
  require(std::holds_alternative<Position>(parsed) && std::get<Position>(parsed) == position,
          "a position survives being written and read in GGS's form");
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reversi;
  using namespace reversi::game;
  for (const Strictness strictness : {Strictness::kStrict, Strictness::kDefault, Strictness::kLenient}) {
    MemorySource source(test::as_text(data, size));
    PositionReader reader(source, strictness, strictness == Strictness::kLenient ? std::optional(2) : std::nullopt);
    std::size_t reads = 0;
    while (const std::optional<PositionEntry> entry = reader.next()) {
      test::require(++reads <= size, "every read takes some input");
      test::require(entry->position || entry->diagnostic, "an entry is not empty");
      if (entry->diagnostic) test::check_fault(*entry->diagnostic);
      if (entry->position) test::check_position(*entry->position);
    }
  }
  return 0;
}
