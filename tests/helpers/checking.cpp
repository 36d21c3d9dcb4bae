#include "helpers/checking.h"

#include <sys/stat.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/io/files.h"

namespace reversi::test {

std::string edited(std::string text, const std::vector<Edit>& edits) {
  for (const Edit& edit : edits) {
    std::size_t at = text.find(edit.from);
    if (at == std::string::npos) throw std::logic_error("nothing to edit: " + edit.from);
    do {
      text.replace(at, edit.from.size(), edit.to);
    } while (edit.is_for_all && (at = text.find(edit.from, at + edit.to.size())) != std::string::npos);
  }
  return text;
}

std::string solution(const std::vector<Edit>& edits) {
  return edited(read_file(source_path("tests/bench/plain.c")), edits);
}

std::string compile(const TempDir& folder, const std::string& name, const std::string& source) {
  const Outcome built = run({"cc", "-std=gnu11", "-w", "-o", folder.path(name), folder.write(name + ".c", source)});
  if (built.exit_code != 0) throw std::logic_error(built.err);
  return folder.path(name);
}

std::string script(const TempDir& folder, const std::string& name, const std::string& body) {
  std::string path = folder.write(name, "#!/bin/sh\n" + body + '\n');
  chmod(path.c_str(), 0755);
  return path;
}

Fields parse_json(const std::string& text) {
  Fields fields;
  const nlohmann::json flat = nlohmann::json::parse(text).flatten();
  for (const auto& item : flat.items()) {
    fields[item.key()] = item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
  }
  return fields;
}

Checked check_json(Arguments arguments) {
  arguments.insert(arguments.begin(), {"check", "--format", "json"});
  const Outcome outcome = run_reversi(arguments);
  if (outcome.out.empty()) throw std::logic_error("no report: " + outcome.err);
  return {outcome, parse_json(outcome.out)};
}

std::vector<TitledOracleBoard> read_boards(const std::string& input) {
  std::vector<TitledOracleBoard> boards;
  std::istringstream lines(input);
  std::string again;
  for (std::string title, line; std::getline(lines, title) && std::getline(lines, line);) {
    oracle::Board board;
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::istringstream(line) >> columns >> rows >> board.player;
    while (board.rows.size() < rows && std::getline(lines, line)) {
      if (line.size() != columns || line.find_first_not_of("BW ") != std::string::npos) throw std::logic_error(line);
      board.rows.push_back(line);
    }
    std::getline(lines, line);
    again += oracle::input(title, board);
    boards.push_back({title, board});
  }
  if (again != input) throw std::logic_error("not in the exact format: " + input.substr(0, 200));
  return boards;
}

std::string oracle_output(const std::string& input) {
  std::string output;
  for (const TitledOracleBoard& one : read_boards(input)) output += oracle::report(one.title, one.board);
  return output + oracle::kClosing;
}

std::string numbered_boards(int count) {
  std::string input;
  for (int number = 1; number <= count; ++number) {
    input += oracle::input("board " + std::to_string(number), {{' ' + std::string(1 + number % 5, 'W') + 'B'}, 'B'});
  }
  return input;
}

}  // namespace reversi::test
