#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "batch/batch_job.h"
#include "core/reading/text_lines.h"
#include "helpers/trickle.h"

namespace reversi::test {

struct BatchRun {
  bool well_formed = false;
  std::string out;
  std::string err;

  friend bool operator==(const BatchRun&, const BatchRun&) = default;
};

/// The main job without a process, on input that arrives `piece` bytes at a time.
inline BatchRun run_batch(std::string_view input, const BatchOptions& options, std::size_t piece = SIZE_MAX) {
  TricklingSource source(input, piece);
  TextLines file(source, options.strictness);
  BatchRun result;
  BatchJob job(
      options, [&](std::string_view text) { result.out += text; }, [&](std::string_view text) { result.err += text; });
  result.well_formed = job.answer_all(file.lines(), "in");
  job.finish();
  return result;
}

}  // namespace reversi::test
