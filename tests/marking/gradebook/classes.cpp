#include "marking/gradebook/classes.h"

#include "helpers/paths.h"
#include "marking/intake/zip.h"
#include "support/io/files.h"

namespace reversi::test {

using namespace marking;

std::string zipped(const Files& files) {
  std::vector<intake::FileToZip> contents;
  for (const auto& [path, bytes] : files) contents.push_back({path, bytes, false});
  return intake::zip_of(contents);
}

std::string plain_solution(const std::string& from, const std::string& to) {
  std::string text = read_file(source_path("tests/bench/plain.c"));
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace reversi::test
