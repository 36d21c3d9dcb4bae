#include "checker/judge/outputs.h"

#include "checker/compare/difference.h"
#include "core/contract/contract.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

/// The side whose boards are those of the input, and so gives them their numbers.
enum class Lead { kExpected, kActual };

class OutputCheck {
 public:
  OutputCheck(const std::string& program, Lead lead, const JudgeOptions& options, const Narrator& narrate)
      : lead_(lead), options_(options), narrate_(narrate) {
    result_.program = program;
  }

  void compare(const TestCase& test, ByteStream& actual, const std::string& actual_name) {
    const std::unique_ptr<ByteStream> expected = expected_output(test);
    const std::string expected_name = test.expected ? test.expected->name() : "expected";
    const DifferenceWriter writer{expected_name, actual_name, options_.mode, options_.paint};
    InputResult& input = result_.inputs.emplace_back();
    input.name = test.input.name();

    BoardCursor boards(test);
    Comparison comparison(*expected, actual, options_.mode);
    while (const std::optional<Pairing> pairing = comparison.next()) {
      const bool is_board = lead_ == Lead::kExpected ? pairing->expects_board() : pairing->has_board();
      if (!pairing->same)
        record(*pairing, is_board && test.pairs_up ? boards.at(input.boards) : nullptr, is_board, writer);
      if (is_board && pairing->same) input.add({input.boards, Verdict::kPass, "", true});
      input.boards += is_board ? 1 : 0;
    }
    if (input.verdict != Verdict::kPass && comparison.agrees_but_for_whitespace()) input.verdict = Verdict::kWhitespace;
    result_.verdict = graver(result_.verdict, input.verdict);
    result_.tolerated |= comparison.tolerated();
  }

  /// Fails the last input that was compared, whatever its output.
  void fail(const std::string& reason) {
    InputResult& input = result_.inputs.back();
    result_.verdict = input.verdict = Verdict::kWrong;
    if (result_.problem.empty()) result_.problem = reason;
    const std::string text = formatted("{}: {}\n", visible(input.name), reason);
    if (narrate_) {
      narrate_(text);
    } else {
      result_.details += text;
    }
  }

  Result finish() {
    if (smallest_) result_.reproducer = {input_of({&*smallest_, 1}), output_of({&*smallest_, 1})};
    return std::move(result_);
  }

 private:
  /// `board` is null for text that belongs to no board of the input.
  void record(const Pairing& pairing, const TitledBoard* board, bool is_board, const DifferenceWriter& writer) {
    InputResult& input = result_.inputs.back();
    input.verdict = Verdict::kWrong;
    const Section& section = pairing.expected ? *pairing.expected : pairing.actual.value();
    const std::string title =
        board != nullptr ? board->title : std::string(first_line(section.text).text.substr(0, 80));
    if (is_board && input.failed.size() < InputResult::kMostListed) {
      const bool whitespace = differs_only_in_whitespace(pairing, options_.mode);
      input.add({input.boards, whitespace ? Verdict::kWhitespace : Verdict::kWrong, title, false});
    }
    if (board != nullptr && (!smallest_ || disc_count(board->position.board) < disc_count(smallest_->position.board))) {
      smallest_ = *board;
    }

    std::string place = section.is_last ? "the closing text" : formatted("text after board {}", input.boards);
    if (section.is_board()) place = formatted("an extra board '{}'", visible(title));
    if (is_board) place = board_name(input.boards, title);
    const Position* position = board != nullptr ? &board->position : nullptr;
    const std::string reason = writer.reason(pairing, position);
    if (result_.problem.empty()) result_.problem = formatted("{}: {}", place, reason);
    std::string text = formatted("{}: {}: {}\n", visible(input.name), options_.paint(Style::kBold, place), reason);
    if (explained_ < options_.most_explained) {
      ++explained_;
      text += '\n' + writer.details(pairing, position) + '\n';
      if (!narrate_) result_.details += text;
    }
    // Long stray text comes in many pieces, which would each get the same line.
    if (narrate_ && (section.is_board() || text != last_told_)) narrate_(text);
    last_told_ = std::move(text);
  }

  Lead lead_;
  const JudgeOptions& options_;
  const Narrator& narrate_;
  Result result_;
  std::optional<TitledBoard> smallest_;
  int explained_ = 0;
  std::string last_told_;
};

/// Keeps the first contract that is broken while it lives. In a release build the fallback may hide the fault.
class ContractWatch {
 public:
  ContractWatch() : previous_(set_violation_handler({keep_first, &report_})) {}
  ContractWatch(const ContractWatch&) = delete;
  ContractWatch& operator=(const ContractWatch&) = delete;
  ~ContractWatch() { set_violation_handler(previous_); }

  [[nodiscard]] const std::string& report() const { return report_; }

 private:
  static void keep_first(const Violation* violation, void* context) {
    std::string& report = *static_cast<std::string*>(context);
    if (!report.empty()) return;
    report = formatted("a contract of {} is broken: {}", violation->function, violation->condition);
    if (const std::string_view values = values_of(*violation); !values.empty()) report.append(", with ").append(values);
  }

  std::string report_;
  ViolationHandler previous_;
};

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

Result check_own_output(std::span<const TestCase> tests, const JudgeOptions& options, const Narrator& narrate) {
  OutputCheck check("reversi", Lead::kActual, options, narrate);
  for (const TestCase& test : tests) {
    const ContractWatch contracts;
    check.compare(test, *own_output(test), "the output of reversi");
    if (!contracts.report().empty()) check.fail(contracts.report());
  }
  return check.finish();
}

Result check_saved_output(const std::string& path, const TestCase& test, const JudgeOptions& options,
                          const Narrator& narrate) {
  FileStream saved(path);
  OutputCheck check(saved.name(), Lead::kExpected, options, narrate);
  // The largest board takes 3,500 bytes, which leaves much room for a program's traces.
  const std::uint64_t most_kib = 16 * 1024 + 64 * std::uint64_t{test.boards};
  LimitedStream limited(saved, path != "-" && is_plain_file(path) ? UINT64_MAX : most_kib * 1024);
  check.compare(test, limited, saved.name());
  if (limited.was_cut()) {
    check.fail(formatted("{} goes on beyond {} MiB, the limit of a pipe for this input, and the rest is not compared",
                         visible(saved.name()), most_kib / 1024));
  }
  return check.finish();
}

Result check_saved_output(const Document& saved, const TestCase& test, const JudgeOptions& options,
                          const Narrator& narrate) {
  OutputCheck check(saved.name(), Lead::kExpected, options, narrate);
  check.compare(test, *saved.open(), saved.name());
  return check.finish();
}

std::string board_name(std::size_t index, std::string_view title) {
  return formatted("board {} '{}'", index + 1, visible(title));
}

}  // namespace reversi::checker
