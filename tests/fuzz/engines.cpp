// The plainest way through the main job against the fastest, on any bytes.

#include "core/printing/board_text.h"
#include "fuzz/fuzz.h"
#include "helpers/batch_run.h"

namespace reversi::test {
namespace {

void compare_jobs(std::string_view input, Strictness strictness) {
  BatchOptions options{.strictness = strictness,
                       .engine = Engine::kContracts,
                       .isa = Isa::kPortable,
                       .keep_going = true,
                       .keep_cr = true};
  const BatchRun plain = run_batch(input, options, 1);
  options.engine = Engine::kBitboards;
  require(run_batch(input, options) == plain, "the portable kernel and fast path change nothing");
  options.isa = best_isa();
  require(run_batch(input, options) == plain, "the vector kernel and fast path change nothing");
}

/// Few inputs are large boards as text, so the bytes are also taken as a size and its cells.
void compare_kernels(const std::uint8_t* data, std::size_t size) {
  if (size < 3) return;
  Position position{Board({data[0] % kMaxSide + 1, data[1] % kMaxSide + 1})};
  std::size_t index = 0;
  for (const Square square : position.board.empty_squares()) {
    position.board.put(square, static_cast<Cell>(data[2 + index++ % (size - 2)] % 3));
  }
  compare_jobs(input_text("T", position), Strictness::kStrict);
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  reversi::test::compare_jobs(reversi::test::as_text(data, size), static_cast<reversi::Strictness>(size % 3));
  reversi::test::compare_kernels(data, size);
  return 0;
}
