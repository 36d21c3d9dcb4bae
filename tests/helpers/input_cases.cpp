#include "helpers/input_cases.h"

#include <filesystem>
#include <map>

#include "support/io/failure.h"

namespace reversi::test {
namespace {

/// The name of each input in the folder, with the second cell of its row in the README.
std::map<std::string, std::string> table_of(const std::string& folder) {
  const std::string readme = fixture("input/README.md");
  std::map<std::string, std::string> table;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/fixtures/input/" + folder))) {
    if (entry.path().extension() != ".in") continue;
    const std::string row = "| `" + entry.path().filename().string() + "` | ";
    const std::size_t found = readme.find(row);
    if (found == std::string::npos) throw Failure("the README has no row for " + entry.path().string());
    const std::size_t cell = found + row.size();
    table[entry.path().stem()] = readme.substr(cell, readme.find(" |", cell) - cell);
  }
  return table;
}

}  // namespace

std::string ReadableCase::output() const {
  const std::string own = "input/readable/" + name + ".out";
  return fixture(std::filesystem::exists(source_path("tests/fixtures/" + own)) ? own : "input/readable/clean.out");
}

std::vector<ReadableCase> readable_cases() {
  const std::map<std::string, Strictness> modes{
      {"--strict", Strictness::kStrict}, {"default", Strictness::kDefault}, {"--lenient", Strictness::kLenient}};
  std::vector<ReadableCase> cases;
  for (const auto& [name, mode] : table_of("readable")) cases.push_back({name, modes.at(mode)});
  return cases;
}

std::vector<MalformedCase> malformed_cases() {
  std::vector<MalformedCase> cases;
  for (const auto& [name, lines] : table_of("malformed")) {
    cases.push_back({name, std::stoi(lines), std::stoi(lines.substr(lines.rfind(' ') + 1))});
  }
  return cases;
}

}  // namespace reversi::test
