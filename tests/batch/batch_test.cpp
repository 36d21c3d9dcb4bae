#include <gmock/gmock.h>

#include <algorithm>

#include "helpers/batch_run.h"
#include "helpers/contracts.h"
#include "helpers/input_cases.h"
#include "helpers/samples.h"
#include "support/io/json.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;
using enum Strictness;

/// Runs every engine on every kind of processor, and checks that they all give the one result.
BatchRun run_everywhere(const std::string& input, BatchOptions options = {}) {
  BatchRun first = run_batch(input, options, 1);
  for (const Engine engine : {Engine::kAuto, Engine::kContracts, Engine::kBitboards}) {
    for (const Isa isa : {Isa::kPortable, best_isa()}) {
      options.engine = engine;
      options.isa = isa;
      EXPECT_TRUE(run_batch(input, options) == first);
    }
  }
  return first;
}

template <class Case>
std::string name_of(const testing::TestParamInfo<Case>& row) {
  std::string name = row.param.name;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

void expect_one_error(const BatchRun& run) {
  EXPECT_FALSE(run.well_formed);
  EXPECT_THAT(run.err,
              testing::MatchesRegex("in:[0-9]+:[0-9]+: error: found [^\n]*expected [^\n]*\n[^\n]*\n +\\| +\\^\n"));
}

TEST(MainJob, PrintsTheExpectedFiles) {
  for (const std::string name : {"test", "rules"}) {
    const BatchRun expected{true, test_data(name + "_out"), ""};
    for (const Strictness mode : {kStrict, kDefault, kLenient})
      EXPECT_TRUE(run_everywhere(test_data(name + "_in"), {mode}) == expected);
  }
}

class Readable : public testing::TestWithParam<ReadableCase> {};

TEST_P(Readable, IsReadByItsModeAndRefusedByStricterOnes) {
  for (const Strictness mode : {kStrict, kDefault, kLenient}) {
    const BatchRun run = run_everywhere(GetParam().input(), {mode});
    if (mode >= GetParam().strictest) {
      EXPECT_EQ(run.out, GetParam().output());
      EXPECT_EQ(run.err, "");
    } else {
      expect_one_error(run);
      EXPECT_TRUE(mode == kStrict || run.err.find("--lenient") != std::string::npos);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Input, Readable, testing::ValuesIn(readable_cases()), name_of<ReadableCase>);

class Malformed : public testing::TestWithParam<MalformedCase> {};

TEST_P(Malformed, GetsOneDiagnosticAndCostsNoOtherBoard) {
  const std::string input = GetParam().input();
  const bool is_between = input.starts_with("Before");
  const std::string before = is_between ? oracle::report("Before", {{"BW "}, 'B'}) : "";
  const std::string after = is_between ? oracle::report("After", {{" BW"}, 'W'}) : "";
  for (const Strictness mode : {kStrict, kDefault, kLenient}) {
    for (const bool keep_going : {false, true}) {
      const BatchRun run = run_everywhere(input, {.strictness = mode, .keep_going = keep_going});
      expect_one_error(run);
      EXPECT_THAT(std::stoi(run.err.substr(3)),
                  testing::AllOf(testing::Ge(GetParam().first_line), testing::Le(GetParam().last_line)));
      EXPECT_EQ(run.out, std::string(before).append(keep_going ? after : "").append(oracle::kClosing));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Input, Malformed, testing::ValuesIn(malformed_cases()), name_of<MalformedCase>);

TEST(MainJob, PrintsWhatTheOracleDoesAcrossTheHandOver) {
  Rng rng(12);
  std::string input;
  std::string expected;
  for (int number = 0; number < kBoardsBeforeBulkEngine + 250; ++number) {
    const Size size = number % 2 == 0 ? kStandardSize : Size{number / 2 % kMaxSide + 1, number / 2 / kMaxSide + 1};
    const oracle::Board board = random_board(rng, size);
    input += oracle::input(std::to_string(number), board);
    expected += oracle::report(std::to_string(number), board);
  }
  EXPECT_TRUE(run_everywhere(input).out == expected + oracle::kClosing);
}

TEST(MainJob, HandsOverAfterAThousandBoardsAndADebugBuildComparesTheEngines) {
  std::string input;
  for (int board = 0; board < 1100; ++board) input += oracle::input("T", {{"BW "}});
  const auto count_moves_found = [&](Engine engine) {
    const CaptureKernel finds_no_move = [](const Board&, Cell) { return Capture{}; };
    MemorySource source(input);
    TextLines file(source, kDefault);
    std::ptrdiff_t found = 0;
    const auto count = [&](std::string_view text) { found += std::count(text.begin(), text.end(), '1'); };
    BatchJob({.engine = engine, .json = true}, count, nullptr, finds_no_move).answer_all(file.lines(), "in");
    // Each line has a 1 for its rows, and a move adds those of "c1" and of its flips.
    return (found - 1100) / 2;
  };
  for (const auto& row : {std::pair{Engine::kAuto, 1000}, {Engine::kContracts, 1100}, {Engine::kBitboards, 0}}) {
    if constexpr (kContractsAbort) {
      EXPECT_DEATH(count_moves_found(row.first), "postcondition of answer_");
    } else {
      EXPECT_EQ(count_moves_found(row.first), row.second);
    }
  }
}

TEST(MainJob, JsonHasOneObjectABoardAndNoClosingLine) {
  EXPECT_EQ(run_everywhere("TEST BOARD 1\n4 4 W\nBBBB\nWB  \nWBB \n WBB\n\n\"\xff\n2 1 B\nBW\n\n", {.json = true}).out,
            "{\"title\":\"TEST BOARD 1\",\"columns\":4,\"rows\":4,\"player\":\"W\",\"move\":\"d3\",\"flips\":2}\n"
            "{\"title\":\"\\\"\ufffd\",\"columns\":2,\"rows\":1,\"player\":\"B\",\"move\":null,\"flips\":0}\n");
}

TEST(MainJob, JsonStringsLeaveNothingForATerminalToObey) {
  using namespace std::string_literals;
  const struct {
    const char* name;
    std::string text;
    std::string json;
  } cases[] = {
      {"Plain", "100%s {} <b>", "100%s {} <b>"},
      {"Letters", "Übung 棋 \U0001f600", "Übung 棋 \U0001f600"},
      {"Quotes", "\"\\", R"(\"\\)"},
      {"Controls", "\t\n\r\0\x1b\x7f"s, R"(\t\n\r\u0000\u001b\u007f)"},
      {"EightBitControl", "\xc2\x9b", R"(\u009b)"},
      {"Reordering", "\xe2\x80\x8f\xf3\xa0\x80\x81", R"(\u200f\udb40\udc01)"},
      {"Latin1", "\xdc x", "\ufffd x"},
      {"CutShort", "\xe6\xa3", "\ufffd"},
      {"Overlong", "\xe0\x80\xaf", "\ufffd\ufffd\ufffd"},
      {"Surrogate", "\xed\xa0\x80", "\ufffd\ufffd\ufffd"},
      {"BeyondUnicode", "\xf4\x90\x80\x80", "\ufffd\ufffd\ufffd\ufffd"},
  };
  for (const auto& row : cases) EXPECT_EQ(json_string(row.text), '"' + row.json + '"') << row.name;
}

TEST(MainJob, KeepCrEchoesOnlyACrThatWasThere) {
  const std::string input = "T\r\n1 1 B\r\nB\r\n\r\nU\n1 1 B\r\nB\n\n";
  EXPECT_EQ(run_everywhere(input, {.keep_cr = true}).out,
            oracle::report("T\r", {{"B"}}) + oracle::report("U", {{"B"}}) + oracle::kClosing);
  EXPECT_THAT(run_everywhere(input, {.keep_cr = true, .json = true}).out, HasSubstr(R"("title":"T\r")"));
}

TEST(MainJob, TheLongestTitleFitsWhenEveryByteIsEscaped) {
  const oracle::Board board{std::vector(25, std::string(25, 'W'))};
  const std::string input = oracle::input(std::string(511, '\x1b'), board);
  std::string shown;
  for (int byte = 0; byte < 511; ++byte) shown += "\\x1b";
  EXPECT_EQ(run_everywhere(input, {.escape_titles = true}).out, oracle::report(shown, board) + oracle::kClosing);
  EXPECT_THAT(run_everywhere(input, {.json = true}).out, testing::EndsWith("\"flips\":0}\n"));
}

TEST(MainJob, WarnsOfNoBoards) {
  EXPECT_TRUE(run_everywhere("\n\n") == (BatchRun{true, oracle::kClosing, "in: warning: the input holds no boards\n"}));
}

TEST(MainJob, RefusesADamagedBoardUnlessLenient) {
  const struct {
    std::string name;
    std::string place;
    const char* cause;
    std::string lenient_reading;
  } cases[] = {
      {"cut-in-last-row", "in:4:6: ", "cut short", oracle::report("Cut", {{"        ", " BWWW   "}})},
      {"final-lines-trimmed", "in:5:4: ", "an editor trimmed the final empty lines",
       oracle::report("Final empty lines trimmed", {{"    ", " BW ", " WB ", "    "}})},
      {"ends-among-rows", "in:3:4: ", "cut short", oracle::report("T", {{"BW ", "   ", "   "}})},
      {"extra-empty-line", "in:3:1: ", "one too many",
       oracle::report("Empty line after the size", {{"    ", "    ", " BW ", " WB "}})},
      {"row-doubled", "in:7:1: ", "a row too many", oracle::report("A row twice", {{"    ", "    ", " BW ", " WB "}})},
      {"row-one-short", "in:4:5: ", "a space was lost",
       oracle::report("A leading space lost", {{"     ", " BW  ", "  WB ", "     "}})},
  };
  for (const auto& row : cases) {
    SCOPED_TRACE(row.name);
    const std::string input = fixture("damaged/" + row.name + ".in");
    const BatchRun refused = run_everywhere(input);
    expect_one_error(refused);
    EXPECT_EQ(refused.out, oracle::kClosing);
    EXPECT_THAT(refused.err,
                testing::AllOf(testing::StartsWith(row.place), HasSubstr(row.cause), HasSubstr("--lenient")));

    const BatchRun read = run_everywhere(input, {kLenient});
    EXPECT_TRUE(read.well_formed);
    EXPECT_EQ(read.out, row.lenient_reading + oracle::kClosing);
    EXPECT_THAT(read.err, testing::StartsWith(row.place + "warning: "));
  }
}

}  // namespace
}  // namespace reversi::test
