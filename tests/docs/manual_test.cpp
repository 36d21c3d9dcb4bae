// The manual's examples print what it says, and the manual page and the completion know every option.

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <sstream>

#include "core/contract/contract.h"
#include "helpers/c_compiler.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

struct Example {
  std::string command;
  std::string output;
};

/// In a console block, "$ " starts a command, "> " continues it, and the other lines are its output.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool in_console = false;
  for (const std::string& line : lines_of(read_file(source_path(page)))) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_console && line.starts_with("> ")) {
      examples.back().command += "\n" + line.substr(2);
    } else if (in_console) {
      examples.back().output += line + "\n";
    }
  }
  return examples;
}

constexpr const char* kOwnBuild = kContractsAbort ? "build/debug" : "build/release";
constexpr const char* kOtherBuild = kContractsAbort ? "build/release" : "build/debug";

/// A folder that looks like a checkout after `make run` and `make`, with the build under test in it.
void stage_checkout(const TempDir& folder) {
  for (const char* name : {"docs", "include", "test_data"}) fs::create_symlink(source_path(name), folder.path(name));
  for (const char* name : {"test_in", "test_out"}) fs::create_symlink(fs::path("test_data") / name, folder.path(name));
  fs::create_symlink(program_path(), folder.path("reversi"));
  fs::create_directory(folder.path("build"));
  fs::create_symlink(fs::path(program_path()).parent_path(), folder.path(kOwnBuild));
}

void expect_examples_work(const std::string& page) {
  const TempDir folder;
  stage_checkout(folder);
  // The manual writes LINE for a line number in our own source, and "Aborted" for all that a runtime and a shell say of
  // an abort.
  const std::string script = R"(cd "$0" && PATH=$0:$PATH && cc() { )" + c_compiler_command() +
                             R"( "$@"; } && { eval "$1"; :; } 2>&1 | sed '
    s|^[./]*\(src/.*\.cpp\):[0-9]*:|\1:LINE:|; /^terminate called/d; /^libc++abi: /d; s/.*Aborted.*/Aborted/')";
  const std::vector<Example> examples = examples_in(page);
  EXPECT_FALSE(examples.empty());
  for (const auto& [command, output] : examples) {
    if (command.find(kOtherBuild) != std::string::npos) continue;
    EXPECT_EQ(run({"sh", "-c", script, folder.path(), command}).out, output) << command;
  }
}

TEST(Manual, TheReadmesExamplesWork) { expect_examples_work("README.md"); }

TEST(Manual, TheMainJobsExamplesWork) { expect_examples_work("docs/core/input-and-output.md"); }

TEST(Manual, TheCheckersExamplesWork) { expect_examples_work("docs/checker/checking.md"); }

TEST(Manual, TheGamesExamplesWork) { expect_examples_work("docs/game/games.md"); }

TEST(Manual, TheCExamplesWork) {
  if constexpr (kContractsAbort) GTEST_SKIP() << "they link the release library";
  expect_examples_work("docs/core/contracts.md");
  expect_examples_work("docs/core/differences.md");
  expect_examples_work("docs/core/using-from-c.md");
}

/// As GitHub names a heading.
std::string anchor_of(const std::string& heading) {
  std::string anchor;
  for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
    if (letter == ' ') anchor += '-';
    if (std::isalnum(letter) != 0 || letter == '-' || letter == '_') anchor += static_cast<char>(std::tolower(letter));
  }
  return anchor;
}

bool leads_somewhere(const fs::path& page, const std::string& link) {
  const std::size_t hash = link.find('#');
  const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
  if (hash == std::string::npos || !fs::exists(target)) return fs::exists(target);
  const std::vector<std::string> lines = lines_of(read_file(target));
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    return line.starts_with('#') && anchor_of(line) == link.substr(hash + 1);
  });
}

TEST(Manual, EveryLinkLeadsSomewhere) {
  std::vector<fs::path> pages{source_path("README.md")};
  for (const auto& entry : fs::recursive_directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  for (const fs::path& page : pages) {
    const std::string text = read_file(page);
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
      const bool is_lambda = text[at - 1] == '[';
      EXPECT_TRUE(is_lambda || link.starts_with("https://") || leads_somewhere(page, link)) << page << ": " << link;
    }
  }
}

std::vector<std::string> completions(const std::string& words) {
  const char* const script =
      R"(source "$0"; read -ra COMP_WORDS <<< "$1 $2"; [[ $2 == *' ' || -z $2 ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); cd "$3"
    _reversi "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\n' "${COMPREPLY[@]}")";
  const TempDir empty;
  return lines_of(
      run({"bash", "-c", script, source_path("src/apps/completion.bash"), program_path(), words, empty.path()}).out);
}

TEST(Completion, OffersCommandsOptionsAndChoices) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(completions(""), UnorderedElementsAre("check", "mark", "generate", "play", "watch", "replay", "review",
                                                    "gtp", "analyze", "solve", "perft"));
  EXPECT_THAT(completions("--keep"), UnorderedElementsAre("--keep-going", "--keep-cr"));
  EXPECT_THAT(completions("--engine "), UnorderedElementsAre("auto", "contracts", "bitboards"));
  EXPECT_THAT(completions("perft --d"), UnorderedElementsAre("--divide"));
  EXPECT_THAT(completions("check --format j"), UnorderedElementsAre("json", "junit"));
}

TEST(ManualPage, NamesEveryCommandAndOption) {
  std::string page = read_file(source_path("docs/reversi.1"));
  std::erase(page, '\\');
  std::vector<std::string> names = completions("--");
  for (const std::string& command : completions("")) {
    names.push_back("reversi " + command);
    for (const std::string& option : completions(command + " --")) names.push_back(option);
  }
  for (const std::string& name : names) EXPECT_NE(page.find(name), std::string::npos) << name;
}

}  // namespace
}  // namespace reversi::test
