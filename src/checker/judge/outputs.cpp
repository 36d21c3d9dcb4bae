#include "checker/judge/outputs.h"

#include "checker/judge/output_check.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

/// Ends a stream that may never end by itself.
class LimitedStream final : public ByteStream {
 public:
  LimitedStream(ByteStream& stream, std::uint64_t most) : stream_(stream), most_(most) {}

  std::ptrdiff_t read(std::span<char> into) override {
    const std::ptrdiff_t count = was_cut() ? 0 : stream_.read(into);
    if (count > 0) total_ += count;
    return count;
  }
  void throw_if_failed() const override { stream_.throw_if_failed(); }

  [[nodiscard]] bool was_cut() const { return total_ > most_; }

 private:
  ByteStream& stream_;
  std::uint64_t most_;
  std::uint64_t total_ = 0;
};

}  // namespace

Result check_saved_output(const std::string& path, const TestCase& test, const JudgeOptions& options,
                          const ReportWriter& write_report) {
  FileStream saved(path);
  OutputCheck check(saved.name(), OutputCheck::InStep::kExpected, options, write_report);
  // The largest board takes 3,500 bytes, which leaves much room for a program's traces.
  const std::uint64_t most_kib = 16 * 1024 + 64 * std::uint64_t{test.boards};
  LimitedStream limited(saved, path != "-" && is_plain_file(path) ? UINT64_MAX : most_kib * 1024);
  check.compare(test, limited, saved.name(), [&]() -> std::optional<Fault> {
    if (!limited.was_cut()) return std::nullopt;
    return Fault{Verdict::kWrong,
                 formatted("{} goes on beyond {} MiB, the limit of a pipe for this input, and the rest is not compared",
                           visible(saved.name()), most_kib / 1024)};
  });
  return check.finish();
}

Result check_saved_output(const Document& saved, const TestCase& test, const JudgeOptions& options,
                          const ReportWriter& write_report) {
  OutputCheck check(saved.name(), OutputCheck::InStep::kExpected, options, write_report);
  check.compare(test, *saved.open(), saved.name());
  return check.finish();
}

std::string board_name(std::size_t index, std::string_view title) {
  return formatted("board {} '{}'", index + 1, visible(title));
}

}  // namespace reversi::checker
