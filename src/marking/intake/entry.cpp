#include "marking/intake/entry.h"

#include <algorithm>
#include <span>
#include <utility>

#include "marking/intake/digest.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::intake {

Content unreadable(const std::string& reason, const std::string& fingerprint) {
  return [reason, fingerprint]() -> std::string { throw Unreadable(reason, fingerprint); };
}

std::string fingerprint_of(const Entry& file) try { return digest(file.read()); } catch (const Unreadable& problem) {
  return problem.fingerprint();
}

FileType file_type(std::string_view path) {
  // Notepad saves reversi.c as reversi.c.txt.
  constexpr std::pair<FileType, std::string_view> kEndings[] = {
      {FileType::kC, ".c .c.txt"},
      {FileType::kCpp, ".cpp .cc .cxx .c++"},
      {FileType::kHeader, ".h .h.txt"},
      {FileType::kArchive, ".zip .7z .rar .tar .gz .tgz .xz .bz2"}};
  const std::string name = in_lower_case(base_name(path));
  if (name == kUnnamed) return FileType::kArchive;
  for (const auto& [type, endings] : kEndings) {
    for (const std::string_view ending : split(endings, " ")) {
      if (name.ends_with(ending)) return type;
    }
  }
  return FileType::kOther;
}

std::uint64_t most_bytes_of(std::string_view path) {
  // Gradescope's list of students also holds the autograder's output for every attempt.
  if (path.ends_with(".yml")) return 128 * kMebibyte;
  return file_type(path) == FileType::kArchive ? 64 * kMebibyte : Submission::kMostBytes;
}

Content too_large(std::string_view path, std::uint64_t size) {
  return unreadable(formatted("is larger than {} MiB", most_bytes_of(path) / kMebibyte), std::to_string(size));
}

bool is_program(const Entry& entry) {
  const FileType type = file_type(entry.path);
  return entry.read && !entry.is_include_only && type != FileType::kHeader && type != FileType::kOther;
}

bool holds_program(const Entries& entries) { return std::any_of(entries.begin(), entries.end(), is_program); }

bool is_junk_name(std::string_view name) {
  constexpr std::string_view kNames[] = {"__macosx", "thumbs.db", "desktop.ini", "cmakefiles", ".git", ".vs", ".venv"};
  return name.starts_with("._") ||
         std::find(std::begin(kNames), std::end(kNames), in_lower_case(name)) != std::end(kNames);
}

bool is_hidden(const std::string& path) { return ('/' + path).find("/.") != std::string::npos; }

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view without_extension(std::string_view path) {
  const std::size_t dot = base_name(path).rfind('.');
  if (dot == std::string_view::npos || dot == 0) return path;
  path.remove_suffix(base_name(path).size() - dot);
  const std::string rest = in_lower_case(base_name(path));
  return rest.ends_with(".tar") || rest.ends_with(".c") ? without_extension(path) : path;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMost = 5;
  const std::string first = joined(std::span(names).first(std::min(names.size(), kMost)), ", ", visible);
  return names.size() > kMost ? formatted("{} and {} more", first, names.size() - kMost) : first;
}

}  // namespace reversi::marking::intake
