#include "marking/intake/text.h"

#include <algorithm>
#include <filesystem>

#include "support/text/decode.h"

namespace reversi::marking::intake {

std::vector<std::string> included_paths(const SourceFile& file) {
  std::string text = file.text;
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::vector<std::string> paths;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> parts = split(line, "\"");
    if (parts.size() < 3 || parts[1].find('\0') != std::string_view::npos) continue;
    std::string directive(parts[0]);
    std::erase_if(directive, [](char byte) { return byte == ' ' || byte == '\t'; });
    if (!directive.ends_with("#include") || directive.starts_with("//")) continue;
    paths.push_back((std::filesystem::path(file.name).parent_path() / parts[1]).lexically_normal());
  }
  return paths;
}

bool reads_like_a_solution(std::string_view text) {
  const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return has("#include") && has("{") && (has("canPlayAt") || has("numReverseDirection")) && !has({"\0", 1});
}

bool has_main(const Entry& entry) try {
  if (!is_program(entry) || file_type(entry.path) != FileType::kC) return false;
  std::string text = decoded(entry.read());
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; });
  return text.find("intmain(") != std::string::npos || text.find("voidmain(") != std::string::npos;
} catch (const Unreadable&) {
  return false;
}

}  // namespace reversi::marking::intake
