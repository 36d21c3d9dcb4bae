#include "batch/batch_job.h"

#include <reversi/skeleton.h>

#include <algorithm>
#include <utility>

#include "bulk/report_writer.h"
#include "core/printing/board_text.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"
#include "support/io/json.h"

namespace reversi {
namespace {

/// Large enough to make system calls rare, small enough to stay in the cache. A debug build keeps nothing back, since
/// it may abort.
constexpr std::size_t kFlushBytes = kContractsAbort ? 0 : 128 * 1024;

/// An escape takes at most six bytes for one of the title's.
constexpr std::size_t kMostBytesForABoard = 6 * (kMaxTitleBytes + 1) + kReportBytes;

}  // namespace

BatchJob::BatchJob(const BatchOptions& options, Writer write_results, Writer write_diagnostics, CaptureKernel kernel)
    : options_(options),
      write_results_(std::move(write_results)),
      write_diagnostics_(std::move(write_diagnostics)),
      kernel_(kernel),
      scanner_(plain_board_scanner(options.isa)),
      buffer_(kFlushBytes + kMostBytesForABoard),
      out_(buffer_.data()) {}

bool BatchJob::answer_all(LineReader& lines, std::string_view name, bool is_terminal) {
  BoardReader reader(lines, options_.strictness);
  bool any_board = false;
  bool all_well_formed = true;
  while (all_well_formed || options_.keep_going || is_terminal) {
    const ReadStatus status = answer_next(reader, name);
    if (status == ReadStatus::kEnd || status == ReadStatus::kFailed) break;
    any_board = true;
    if (status != ReadStatus::kMalformed) continue;
    all_well_formed = false;
    if (is_terminal && !lines.has_ended()) write_diagnostics_(kBoardSkippedNotice);
  }
  flush();
  if (!any_board && !lines.failed()) write_diagnostics_(visible(name) + ": warning: the input holds no boards\n");
  return all_well_formed;
}

ReadStatus BatchJob::answer_next(BoardReader& reader, std::string_view name) {
  const ReadStatus status =
      options_.engine == Engine::kBitboards ? answer_in_bulk(reader, name) : answer_with_skeleton(reader, name);
  if (out_ > buffer_.data() + kFlushBytes) flush();
  return status;
}

void BatchJob::flush() {
  const char* const end = std::exchange(out_, buffer_.data());
  if (end != buffer_.data()) write_results_({buffer_.data(), end});
}

void BatchJob::finish() {
  if (!options_.json) print(kClosingLine);
  flush();
}

ReadStatus BatchJob::answer_with_skeleton(BoardReader& reader, std::string_view name) {
  skeleton_.reader = &reader;
  skeleton_.status = ReadStatus::kEnd;
  skeleton_.printed.assign("");
  redirect(&skeleton_);
  const bool answered = computeBestMove() != 0;
  redirect(nullptr);

  if (has_diagnostic(skeleton_.status)) report(to_string(reader.diagnostic(), name));
  if (!has_board(skeleton_.status)) return skeleton_.status;
  if (!answered) {
    // A release build has fallen back from a broken contract. A board must not go missing in silence.
    report(visible(name) + ": error: computeBestMove refused a valid board, because a contract was broken\n");
    return ReadStatus::kMalformed;
  }

  const BoardRecord& record = skeleton_.record;
  REVERSI_AUDIT(skeleton_.best == kernel_(record.position.board, record.position.mover));
  if (options_.json) {
    print_json(record, skeleton_.best);
  } else {
    const std::string_view printed = skeleton_.printed.view();
    const std::string_view title = printed.substr(0, printed.find('\n'));
    print_title(title, record.title_had_cr);
    print(printed.substr(title.size()));
    print(kBoardDivider);
  }
  // A debug build is run for its contracts, so it stays with the functions that have them.
  if (options_.engine == Engine::kAuto && !kContractsAbort && ++answered_by_skeleton_ == kBoardsBeforeBulkEngine) {
    options_.engine = Engine::kBitboards;
  }
  return skeleton_.status;
}

inline ReadStatus BatchJob::answer_in_bulk(BoardReader& reader, std::string_view name) {
  const ReadStatus status = read_quickly(reader, record_, scanner_);
  if (has_diagnostic(status)) report(to_string(reader.diagnostic(), name));
  if (!has_board(status)) return status;

  const Position& position = record_.position;
  const Capture best = kernel_(position.board, position.mover);
  REVERSI_AUDIT(best == most_captures(position.board, position.mover));
  if (options_.json) {
    print_json(record_, best);
  } else {
    print_title(record_.title, record_.title_had_cr);
    out_ = render_after_title(out_, position, best);
  }
  return status;
}

void BatchJob::report(std::string_view diagnostic) {
  flush();
  write_diagnostics_(diagnostic);
}

inline void BatchJob::print_title(std::string_view title, bool had_cr) {
  if (options_.escape_titles) {
    print(harmless(title));
  } else {
    print(title);
  }
  if (options_.keep_cr && had_cr) print("\r");
}

void BatchJob::print_json(const BoardRecord& record, Capture best) {
  const Size size = record.position.board.size();
  const std::string title = std::string(record.title) + (options_.keep_cr && record.title_had_cr ? "\r" : "");
  print(R"({"title":)");
  print(json_string(title));
  print(R"(,"columns":)");
  print(std::to_string(size.columns));
  print(R"(,"rows":)");
  print(std::to_string(size.rows));
  print(record.position.mover == Cell::kBlack ? R"(,"player":"B","move":)" : R"(,"player":"W","move":)");
  print(best.exists() ? json_string(square_name(best.move)) : "null");
  print(R"(,"flips":)");
  print(std::to_string(best.flips));
  print("}\n");
}

void BatchJob::print(std::string_view text) { out_ = std::copy(text.begin(), text.end(), out_); }

}  // namespace reversi
