#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "bulk/capture_kernel.h"
#include "bulk/plain_board.h"
#include "core/reading/board_reader.h"
#include "core/skeleton/streams.h"

namespace reversi {

enum class Engine {
  kAuto,       ///< The nine functions. A release build goes over to the bulk engine once time starts to matter.
  kContracts,  ///< The assignment's nine functions, through computeBestMove().
  kBitboards,  ///< The bulk engine: the reader's fast path, the capture kernel and the block printer.
};

inline constexpr int kBoardsBeforeBulkEngine = 1000;

struct BatchOptions {
  Strictness strictness = Strictness::kDefault;
  Engine engine = Engine::kAuto;
  Isa isa = best_isa();
  bool keep_going = false;
  bool keep_cr = false;
  bool json = false;
  bool escape_titles = false;  ///< For a terminal, which would obey a title's control bytes.
};

/// The main job: read, answer, print, in memory that does not grow with the input.
/// A debug build holds each engine's moves against another way of finding them.
class BatchJob {
 public:
  using Writer = std::function<void(std::string_view)>;

  BatchJob(const BatchOptions& options, Writer write_results, Writer write_diagnostics)
      : BatchJob(options, std::move(write_results), std::move(write_diagnostics), capture_kernel(options.isa)) {}
  BatchJob(const BatchOptions& options, Writer write_results, Writer write_diagnostics, CaptureKernel kernel);

  /// Answers the boards of one input. It stops at a malformed one, unless it was told to keep going or the input
  /// `is_terminal`. Returns false if any was malformed. A failure of the source is left for its owner to report.
  bool answer_all(LineReader& lines, std::string_view name, bool is_terminal = false);

  /// Hands over the results so far.
  void flush();

  /// Prints the closing line, which JSON does without.
  void finish();

 private:
  ReadStatus answer_next(BoardReader& reader, std::string_view name);
  ReadStatus answer_with_skeleton(BoardReader& reader, std::string_view name);
  ReadStatus answer_in_bulk(BoardReader& reader, std::string_view name);
  void report(std::string_view diagnostic);
  void print_title(std::string_view title, bool had_cr);
  void print_json(const BoardRecord& record, Capture best);
  void print(std::string_view text);

  BatchOptions options_;
  Writer write_results_;
  Writer write_diagnostics_;
  CaptureKernel kernel_;
  PlainBoardScanner scanner_;
  int answered_by_skeleton_ = 0;
  Redirection skeleton_;
  BoardRecord record_;
  std::vector<char> buffer_;
  char* out_;
};

}  // namespace reversi
