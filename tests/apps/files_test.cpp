// File names and limits as people have them.

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>

#include "core/printing/visible.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/text/shell.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

struct QuotingCase {
  const char* name;
  std::string_view word;
  std::string_view quoted;
};

constexpr QuotingCase kQuotingCases[] = {
    {"Plain", "tests/a_in", "tests/a_in"},
    {"Empty", "", "''"},
    {"Space", "my tests", "'my tests'"},
    {"Commands", "x;touch made;_in", "'x;touch made;_in'"},
    {"Apostrophe", "it's", R"('it'\''s')"},
    {"Home", "~", "'~'"},
    {"Assignment", "a=b", "'a=b'"},
    {"Letters", "é", "'é'"},
    {"Control", "a\n1'\\", R"($'a\0121\047\134')"},
    {"NotUtf8", "\xff", R"($'\377')"},
};

TEST(ShellQuoted, QuotesOnlyWhatNeedsIt) {
  for (const auto& [name, word, quoted] : kQuotingCases) EXPECT_EQ(shell_quoted(word), quoted) << name;
  EXPECT_EQ(shell_quoted_path("-a b"), "'./-a b'");
  EXPECT_EQ(shell_quoted_path("-"), "-");
}

TEST(ShellQuoted, BashReadsEveryByteBack) {
  std::string script = "printf %s/";
  std::string expected;
  for (int byte = 1; byte < 256; ++byte) {
    const std::string word = static_cast<char>(byte) + std::string("7") + static_cast<char>(byte);
    script += ' ' + shell_quoted(word);
    expected += word + '/';
  }
  EXPECT_EQ(visible(script), script);
  EXPECT_EQ(run({"bash", "-c", script}).out, expected);
}

Outcome run_reversi_in(const TempDir& folder, const Arguments& arguments) {
  Arguments command{"sh", "-c", R"(cd "$0" && exec "$@")", folder.path(), program_path()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run(command);
}

TEST(Arguments, ANameThatLooksLikeAListIsAName) {
  const TempDir folder;
  folder.write("old", "not a board");
  for (const char* name : {"[old]", "[a,b]", "[]", "[[aa]]", "{}", "%%", "++", "x]\x1f"}) {
    folder.write(name, test_data("test_in"));
    EXPECT_EQ(run_reversi_in(folder, {name}).out, test_data("test_out")) << name;
  }
}

TEST(Arguments, TheValueOfAnOptionIsNoListEither) {
  const TempDir folder;
  folder.write("[in]", test_data("test_in"));
  folder.write("[out]", test_data("test_out"));
  EXPECT_EQ(run_reversi_in(folder, {"check", "--actual=[out]", "[in]"}).exit_code, 0);
  EXPECT_THAT(run_reversi({"--format", "[json]"}).err, HasSubstr("found '[json]', expected"));
  EXPECT_THAT(run_reversi({"perft", "1", "[2]"}).err, HasSubstr(" [2]\n"));
}

TEST(Arguments, AnOptionNeedsItsWholeName) {
  for (const std::string word : {"--keep", "--keep-c", "--s", "--form=json", "--he", "--v"}) {
    const Outcome outcome = run_reversi({word, source_path("test_data/test_in")});
    EXPECT_EQ(outcome.exit_code, 2) << word;
    EXPECT_THAT(outcome.err, HasSubstr("not expected: " + word + '\n'));
  }
  EXPECT_EQ(run_reversi({"--keep-cr", "--format=text", source_path("test_data/test_in")}).out, test_data("test_out"));
}

TEST(Arguments, ACommandIsACommandWhateverFilesLieAbout) {
  const TempDir folder;
  for (const std::string name : {"analyze", "gtp", "help", "mark", "review"}) {
    folder.write(name, test_data("test_in"));
    EXPECT_NE(run_reversi_in(folder, {name}).out, test_data("test_out")) << name;
    EXPECT_EQ(run_reversi_in(folder, {"./" + name}).out, test_data("test_out")) << name;
  }
}

TEST(Scripts, ThatAnEditorHasSpoiltAreToldSoWhereverTheyAreRun) {
  const std::pair<const char*, const char*> scripts[] = {
      {"#!/bin/sh\r\n", "CRLF"}, {"#!/usr/bin/env sh\r\n", "CRLF"}, {"\xef\xbb\xbf#!/bin/sh\n", "byte-order mark"}};
  const TempDir folder;
  const std::string script = folder.path("spoilt");
  const Arguments uses[] = {
      {program_path(), "check", "--program", script, "--", source_path("test_data/test_in")},
      {"env", "CC=" + script, program_path(), "check", "--source", source_path("tests/bench/plain.c")},
      {program_path(), "play", "--white", "gtp:" + script},
      {"env", "PATH=" + folder.path(), program_path(), "play", "--white", "gtp:spoilt"},
  };
  for (const auto& [text, cause] : scripts) {
    ASSERT_EQ(chmod(folder.write("spoilt", text).c_str(), 0755), 0);
    for (const Arguments& use : uses) {
      const Outcome outcome = run(use);
      EXPECT_THAT(outcome.out + outcome.err, HasSubstr(cause)) << use[1] << ' ' << use.back();
    }
  }
}

TEST(Arguments, SecondsAreDecimal) {
  const auto exit_code = [](const char* seconds) {
    return run_reversi({"check", "--timeout", seconds, source_path("tests/fixtures/from-a-mac")}).exit_code;
  };
  for (const char* good : {"2", "2.5", ".5", "1e1"}) EXPECT_EQ(exit_code(good), 0) << good;
  for (const char* bad : {"", "0x2", "2,5", " 2", "+2", "2s", "1e", "inf"}) EXPECT_EQ(exit_code(bad), 2) << bad;
}

TEST(Help, HasOneLayoutWithEveryVersionOfTheParser) {
  EXPECT_THAT(run_reversi({"--help"}).out,
              testing::AllOf(HasSubstr("\nUsage: reversi [OPTIONS] [FILE...]\n"),
                             HasSubstr("\nOptions:\n  -h,--help                   Print this help\n"),
                             HasSubstr("\n  --engine auto|contracts|bitboards\n                              The"),
                             HasSubstr("\n  reversi < test_in   ")));
}

TEST(Limits, AFileSizeLimitExitsTwo) {
  const TempDir folder;
  const Outcome outcome =
      run({"sh", "-c", R"(ulimit -f 4 && exec "$0" generate --count 1000 > "$1")", program_path(), folder.path("big")});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write <stdout>: File too large"));
}

}  // namespace
}  // namespace reversi::test
