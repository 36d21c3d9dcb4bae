#include "intake/tidy.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <sstream>

#include "io/ascii.h"

namespace reversi::intake {
namespace {

/// With its last slash, or empty.
std::string_view common_folder(std::string_view folder, std::string_view path) {
  const std::size_t alike =
      std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first - folder.begin();
  return folder.substr(0, folder.substr(0, alike).rfind('/') + 1);
}

/// Each run of digits is padded to `width`, so that 10 sorts after 9, or removed if that is 0.
std::string with_numbers_padded(std::string_view name, std::size_t width) {
  std::string padded;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits == 0) padded += name[0];
    if (digits > 0 && width > 0) padded.append(width - std::min(width, digits), '0').append(name.substr(0, digits));
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return in_lower_case(padded);
}

/// Without its zeros, UTF-16 reads as ASCII.
std::string narrowed(std::string text) {
  std::erase(text, '\0');
  return text;
}

}  // namespace

std::string source_name(const std::string& path) {
  return in_lower_case(path).ends_with(".txt") ? path.substr(0, path.size() - 4) : path;
}

std::optional<std::string> keep_latest_folder(Entries& files) {
  constexpr std::size_t kLongestNumber = 20;
  std::vector<std::string> programs;
  for (const Entry& file : files) {
    if (file_type(file.path) == FileType::kC) programs.push_back(file.path);
  }
  if (programs.empty()) return std::nullopt;
  std::string_view root = programs[0];
  for (const std::string& path : programs) root = common_folder(root, path);

  std::map<std::string, std::string> folders_in_order;
  std::set<std::string> shapes;
  std::set<std::string> names;
  for (const std::string& path : programs) {
    const std::size_t slash = path.find('/', root.size());
    if (slash == std::string::npos) return std::nullopt;
    const std::string folder = path.substr(0, slash);
    folders_in_order[with_numbers_padded(folder, kLongestNumber)] = folder;
    shapes.insert(with_numbers_padded(folder, 0));
    names.insert(in_lower_case(last_name(path)));
  }
  if (shapes.size() > 1 || names.size() == programs.size()) return std::nullopt;
  std::string latest = folders_in_order.rbegin()->second;
  std::erase_if(files, [&](const Entry& file) {
    const std::string folder = file.path.substr(0, file.path.find('/', root.size()));
    return folder != latest && shapes.contains(with_numbers_padded(folder, 0));
  });
  return latest;
}

void drop_copies(std::vector<SourceFile>& files) {
  std::set<std::pair<std::string, std::string>> seen;
  std::erase_if(files, [&seen](const SourceFile& file) {
    return file_type(file.name) == FileType::kC && !seen.emplace(last_name(file.name), file.text).second;
  });
}

void drop_common_folder(std::vector<SourceFile>& files) {
  if (files.empty()) return;
  std::string_view root = files[0].name;
  for (const SourceFile& file : files) root = common_folder(root, file.name);
  for (SourceFile& file : files) file.name.erase(0, root.size());
}

std::vector<std::string> included_paths(const SourceFile& file) {
  std::vector<std::string> paths;
  std::istringstream lines(narrowed(file.text));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t word = line.find("include", line.find('#'));
    const std::size_t open = line.find('"', word);
    const std::size_t close = line.find('"', open + 1);
    if (open == std::string::npos || close == std::string::npos) continue;
    const std::filesystem::path named = line.substr(open + 1, close - open - 1);
    const std::string path = (std::filesystem::path(file.name).parent_path() / named).lexically_normal();
    if (!path.starts_with('/') && !path.starts_with("../")) paths.push_back(path);
  }
  return paths;
}

}  // namespace reversi::intake
