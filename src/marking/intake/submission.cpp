#include "marking/intake/submission.h"

#include <algorithm>
#include <map>
#include <set>

#include "marking/intake/text.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

constexpr std::size_t kLongestName = 255;

/// Without the ".txt" that Notepad adds.
std::string source_name(const std::string& path) {
  const bool is_from_notepad = file_type(path) != FileType::kOther && in_lower_case(path).ends_with(".txt");
  return is_from_notepad ? path.substr(0, path.rfind('.')) : path;
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

/// Reads the C files and headers, and then whatever they include. Throws Failure with the reason for a refusal.
class SourceReader {
 public:
  explicit SourceReader(const Entries& entries) {
    for (const Entry& entry : entries) {
      by_path_.emplace(entry.path, &entry);
      by_name_.emplace(in_lower_case(base_name(source_name(entry.path))), &entry);
      for (const std::string& name : entry.former_names) by_former_name_.emplace(in_lower_case(name), &entry);
    }
    for (const Entry& entry : entries) {
      const FileType type = file_type(entry.path);
      if (entry.is_include_only || type == FileType::kOther || type == FileType::kCpp) continue;
      take(entry, by_path_.contains(source_name(entry.path)) ? entry.path : source_name(entry.path));
    }
    // The list grows as it is read.
    for (std::size_t scanned = 0; scanned < files.size();) {
      const std::string folder(folder_of(files[scanned].name));
      for (const std::string& path : included_paths(files[scanned++])) supply(path, folder_of(path) == folder);
    }
    std::erase_if(
        files, [this](const SourceFile& file) { return moved_.contains(file.name) && !wanted_.contains(file.name); });
  }

  std::vector<SourceFile> files;
  std::vector<std::string> problems;

 private:
  using Index = std::multimap<std::string, const Entry*>;

  /// Windows finds Board.h for "board.h", and a platform renames files and drops their folders. So where nothing has
  /// the path, the one file of that name is put there.
  void supply(const std::string& path, bool is_bare_name) {
    if (!wanted_.insert(path).second || has(path)) return;
    if (leads_outside(path)) return problems.push_back(visible(path) + " is included, but lies outside the submission");
    if (const auto exact = by_path_.find(path); exact != by_path_.end()) return take(*exact->second, path);
    const std::string name = in_lower_case(base_name(path));
    const Index& index = by_name_.contains(name) ? by_name_ : by_former_name_;
    const auto found = index.lower_bound(name);
    if (index.count(name) > 1) problems.push_back("several files could be the included " + visible(base_name(path)));
    if (index.count(name) != 1) return;
    const std::string own = source_name(found->second->path);
    // The build searches every folder of headers, and a second copy would defeat #pragma once.
    if (is_bare_name && base_name(own) == base_name(path) && file_type(own) == FileType::kHeader && has(own)) {
      wanted_.insert(own);
      return;
    }
    moved_.insert(own);
    take(*found->second, path);
  }

  [[nodiscard]] bool has(const std::string& name) const {
    return std::any_of(files.begin(), files.end(), [&name](const SourceFile& file) { return file.name == name; });
  }

  void take(const Entry& entry, const std::string& name) try {
    SourceFile file{name, decoded(entry.read())};
    if (std::find(files.begin(), files.end(), file) != files.end()) return;
    if (has(name)) throw Failure(formatted("two different files are called {}", visible(name)));
    bytes_ += file.text.size();
    if (bytes_ > Submission::kMostBytes || files.size() == Submission::kMostFiles) {
      throw Failure(formatted("it has more than {} source files or {} MiB of source", Submission::kMostFiles,
                              Submission::kMostBytes / kMebibyte));
    }
    files.push_back(std::move(file));
  } catch (const Unreadable& problem) {
    wanted_.insert(name);
    problems.push_back(formatted("{} {}", visible(entry.path), problem.what()));
  }

  Index by_path_;
  Index by_name_;
  Index by_former_name_;
  std::set<std::string> wanted_;
  std::set<std::string> moved_;
  std::size_t bytes_ = 0;
};

std::string why_no_c(const Entries& entries) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    if (entry.is_include_only) continue;
    if (file_type(entry.path) == FileType::kCpp) return visible(entry.path) + " is C++, and the assignment is in C";
    names.push_back(entry.path);
  }
  if (names.empty()) return "no file was handed in";
  return formatted("what was handed in is not a C file, whose name ends in .c as reversi.c does: {}", some_of(names));
}

/// Drops the folders around everything, and copies of C files, as when an archive comes with its contents.
void tidy(std::vector<SourceFile>& files) {
  std::set<std::pair<std::string, std::string>> seen;
  std::set<std::string> included;
  for (const SourceFile& file : files) {
    for (std::string& path : included_paths(file)) included.insert(std::move(path));
  }
  std::erase_if(files, [&](const SourceFile& file) {
    return is_c_name(file.name) && !seen.emplace(base_name(file.name), file.text).second &&
           !included.contains(file.name);
  });
  std::sort(files.begin(), files.end(), [](const SourceFile& a, const SourceFile& b) { return a.name < b.name; });
  const std::string& first = files.front().name;
  const std::string& last = files.back().name;
  const std::string alike(first.begin(), std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
  for (SourceFile& file : files) file.name.erase(0, alike.rfind('/') + 1);
}

/// An archive or an #include can name what no folder can hold, and that must not end the run for the whole class.
void require_possible_names(const std::vector<SourceFile>& files) {
  constexpr std::size_t kLongestPath = 800;  // macOS allows 1024 bytes, with those of the scratch folder.
  for (const SourceFile& file : files) {
    const std::vector<std::string_view> parts = split(file.name, "/");
    const auto is_impossible = [](std::string_view part) {
      return part.empty() || part == "." || part == ".." || part.size() > kLongestName;
    };
    if (file.name.size() > kLongestPath || std::any_of(parts.begin(), parts.end(), is_impossible)) {
      throw Failure(formatted("no file can have the name {}", visible(file.name.substr(0, kLongestPath))));
    }
    if (std::any_of(files.begin(), files.end(),
                    [&](const SourceFile& other) { return other.name.starts_with(file.name + '/'); })) {
      throw Failure(formatted("{} is both a file and a folder", visible(file.name)));
    }
  }
}

/// The outermost that is plain text.
std::optional<SourceFile> readme_in(const Entries& entries) {
  for (const Entry& entry : entries) {
    const std::string name = in_lower_case(base_name(entry.path));
    const bool is_text = name.find('.') == std::string::npos || name.ends_with(".md") || name.ends_with(".txt");
    try {
      if (!entry.is_include_only && is_text && name.starts_with("readme") && name.size() <= kLongestName)
        return SourceFile{std::string(base_name(entry.path)), decoded(entry.read())};
    } catch (const Unreadable&) {
      continue;
    }
  }
  return std::nullopt;
}

/// A copy of a file that is marked, as an editor leaves one, is not listed.
std::vector<std::string> misnamed_among(const Entries& entries, const std::vector<SourceFile>& taken) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    const FileType type = file_type(entry.path);
    if (entry.is_include_only || (type != FileType::kOther && type != FileType::kCpp)) continue;
    try {
      const std::string text = decoded(entry.read());
      const auto is_copy = [&text](const SourceFile& file) { return file.text == text; };
      if (reads_like_a_solution(text) && std::none_of(taken.begin(), taken.end(), is_copy)) names.push_back(entry.path);
    } catch (const Unreadable&) {
      continue;
    }
  }
  return names;
}

}  // namespace

std::string why_empty(const std::vector<SourceFile>& files) {
  std::vector<std::string> names;
  for (const SourceFile& file : files) {
    if (!is_c_name(file.name)) continue;
    if (file.text.find_first_not_of(" \t\r\n") != std::string::npos) return "";
    names.push_back(file.name);
  }
  return names.empty() ? "" : some_of(names) + (names.size() == 1 ? " is empty" : " are empty");
}

bool is_c_name(std::string_view name) { return in_lower_case(name).ends_with(".c"); }

Submission submission_of(Entries entries, Submission known) {
  std::erase_if(entries, [](const Entry& entry) { return !entry.read || is_hidden(entry.path); });
  // The order must not depend on the packing.
  const auto rank = [](const Entry& entry) {
    return std::pair(std::count(entry.path.begin(), entry.path.end(), '/'), std::string_view(entry.path));
  };
  std::stable_sort(entries.begin(), entries.end(), [&](const Entry& a, const Entry& b) { return rank(a) < rank(b); });
  known.readme = readme_in(entries);
  if (!known.refusal.empty()) return known;
  try {
    SourceReader reader(entries);
    std::vector<std::string>& problems = reader.problems;
    constexpr std::size_t kMostProblems = 5;
    problems.resize(std::min(problems.size(), kMostProblems));
    if (std::none_of(reader.files.begin(), reader.files.end(),
                     [](const SourceFile& file) { return is_c_name(file.name); })) {
      throw Failure(problems.empty() ? why_no_c(entries) : joined(problems, "; "));
    }
    tidy(reader.files);
    require_possible_names(reader.files);
    // The README is kept beside the sources, where a folder may have its name.
    for (const SourceFile& file : reader.files) {
      if (known.readme && file.name.starts_with(known.readme->name + '/')) known.readme->name += ".txt";
    }
    known.misnamed = misnamed_among(entries, reader.files);
    known.files = std::move(reader.files);
    for (const std::string& problem : problems) known.doubts.push_back("a file was left out: " + problem);
  } catch (const Failure& failure) {
    known.refusal = failure.what();
  }
  return known;
}

}  // namespace reversi::marking::intake
