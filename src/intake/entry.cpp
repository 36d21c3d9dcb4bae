#include "intake/entry.h"

#include <algorithm>
#include <utility>

#include "io/ascii.h"

namespace reversi::intake {

FileType file_type(std::string_view path) {
  constexpr std::pair<std::string_view, FileType> kEndings[] = {{".c", FileType::kC},
                                                                {".c.txt", FileType::kC},
                                                                {".cpp", FileType::kCpp},
                                                                {".cc", FileType::kCpp},
                                                                {".cxx", FileType::kCpp},
                                                                {".h", FileType::kHeader},
                                                                {".inc", FileType::kHeader},
                                                                {".zip", FileType::kZip},
                                                                {".7z", FileType::kOtherArchive},
                                                                {".rar", FileType::kOtherArchive},
                                                                {".tar", FileType::kOtherArchive},
                                                                {".gz", FileType::kOtherArchive},
                                                                {".tgz", FileType::kOtherArchive},
                                                                {".xz", FileType::kOtherArchive},
                                                                {".bz2", FileType::kOtherArchive}};
  const std::string name = in_lower_case(last_name(path));
  for (const auto& [ending, type] : kEndings) {
    if (name.ends_with(ending)) return type;
  }
  return FileType::kOther;
}

bool may_be_program(std::string_view path) {
  const FileType type = file_type(path);
  return type != FileType::kHeader && type != FileType::kOther;
}

bool is_clutter(std::string_view path) {
  const std::string bounded = '/' + in_lower_case(path) + '/';
  for (std::size_t at = 0; (at = bounded.find("/.", at)) != std::string::npos; ++at) {
    if (bounded.compare(at, 4, "/../") != 0) return true;
  }
  constexpr std::string_view kNames[] = {"/__macosx/", "/thumbs.db/", "/desktop.ini/", "/cmakefiles/"};
  return std::any_of(std::begin(kNames), std::end(kNames),
                     [&bounded](std::string_view name) { return bounded.find(name) != std::string::npos; });
}

std::string_view last_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view without_extension(std::string_view path) {
  const std::size_t dot = last_name(path).rfind('.');
  if (dot == std::string_view::npos || dot == 0) return path;
  path.remove_suffix(last_name(path).size() - dot);
  const std::string rest = in_lower_case(last_name(path));
  return rest.ends_with(".tar") || rest.ends_with(".c") ? without_extension(path) : path;
}

}  // namespace reversi::intake
