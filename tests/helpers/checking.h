#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "helpers/oracle.h"
#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {

/// Replaces the first `from`, or all. Throws if there is none, so that a mutant cannot silently be the original.
struct Edit {
  std::string from;
  std::string to;
  bool is_for_all = false;
};

[[nodiscard]] std::string edited(std::string text, const std::vector<Edit>& edits);

/// The plain, right solution with these edits.
[[nodiscard]] std::string solution(const std::vector<Edit>& edits = {});

/// Compiles C source and returns the program's path.
std::string compile(const TempDir& folder, const std::string& name, const std::string& source);

/// Writes a shell script that may be run, and returns its path.
std::string script(const TempDir& folder, const std::string& name, const std::string& body);

/// JSON as a map from paths such as "/results/0/verdict" to strings, or to other values as JSON writes them.
using Fields = std::map<std::string, std::string>;
[[nodiscard]] Fields parse_json(const std::string& text);

struct Checked {
  Outcome outcome;
  Fields fields;

  [[nodiscard]] std::string operator[](const std::string& key) const { return fields.at("/results/0/" + key); }
  [[nodiscard]] int number(const std::string& key) const { return std::stoi((*this)[key]); }
};

/// Runs `reversi check --format json` with more arguments.
[[nodiscard]] Checked check_json(Arguments arguments);

struct TitledOracleBoard {
  std::string title;
  oracle::Board board;
};

/// Reads input in the assignment's exact format, and throws on anything else.
[[nodiscard]] std::vector<TitledOracleBoard> read_boards(const std::string& input);
[[nodiscard]] std::string oracle_output(const std::string& input);

/// Boards titled "board 1" and so on, each with a move.
[[nodiscard]] std::string numbered_boards(int count);

template <class Row>
std::string row_name(const testing::TestParamInfo<Row>& info) {
  return info.param.name;
}

}  // namespace reversi::test
