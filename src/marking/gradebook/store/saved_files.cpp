#include "marking/gradebook/store/saved_files.h"

#include <algorithm>
#include <filesystem>

#include "marking/gradebook/decisions.h"
#include "support/io/files.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;

/// Links among the folders are resolved, but a link to the file itself is kept, since it may be pointed elsewhere.
fs::path absolute_path_of(const std::string& file) {
  std::error_code error;
  const fs::path path = fs::absolute(file);
  return fs::weakly_canonical(path.parent_path(), error) / path.filename();
}

/// Editors and office programs keep lock files, swap files and backups beside the file that is open.
bool is_editors_own(const std::string& name) {
  return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".bak") || name.ends_with(".partial");
}

/// Each program has its own name for a copy, such as "decisions 2.csv" or "decisions-LAPTOP.csv".
std::set<fs::path> copies_of_decisions(const fs::path& file) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(file, error);
  std::set<fs::path> copies;
  for (const fs::path& original : {file, fs::is_symlink(file, error) ? target : file}) {
    const std::string stem = in_lower_case(original.stem().string());
    for (fs::directory_iterator item(original.parent_path(), error), end; !error && item != end;
         item.increment(error)) {
      const std::string name = in_lower_case(item->path().filename().string());
      // A shared folder may also hold the decisions about other assignments.
      const bool is_related =
          original == file || name.starts_with(stem + '.') || name.find("conflict") != std::string::npos;
      std::error_code ignored;
      if (name.find(stem) != std::string::npos && is_related && !is_editors_own(name) && is_plain_file(item->path()) &&
          !fs::equivalent(item->path(), file, ignored))
        copies.insert(item->path());
    }
  }
  return copies;
}

/// An older copy may lag behind, but each of its rows must be one that a run has seen. A newer copy must agree.
bool adds_nothing(const fs::path& copy, bool is_newer, const Class& all) try {
  const Decisions decisions = read_decisions(copy, read_table_file(copy), all);
  return std::all_of(decisions.by_key.begin(), decisions.by_key.end(), [&](const auto& keyed) {
    const std::vector<DecisionRow>& rows = all.members.at(keyed.first).rows;
    return std::any_of(is_newer ? rows.end() - 1 : rows.begin(), rows.end(),
                       [&](const DecisionRow& row) { return row.digest == keyed.second.digest; });
  });
} catch (const Failure&) {
  return false;
}

void require_one_record(const OutputFolder& folder) {
  for (const std::string& name : folder.list(kHidden)) {
    if (!name.starts_with("class") || kHidden + name == kRecordFile) continue;
    const std::string copy = folder.read(kHidden + name);
    if (folder.read(kRecordFile).starts_with(copy.substr(0, copy.rfind("end\n")))) continue;
    throw Failure(formatted(
        "{} is a copy of the record with other entries, as when two computers have marked at once; delete it, and give "
        "again any download that only the other one had",
        visible(folder.path(kHidden + name))));
  }
}

}  // namespace

Row given_file_entry(const std::string& option, const std::string& path, const std::string& out) {
  const bool is_lasting = path != "-" && is_plain_file(path) && !path.starts_with("/dev/");
  return {"file", option, is_lasting ? absolute_path_of(path).string() : "",
          absolute_path_of(out + "/.").parent_path()};
}

std::string changed_file(const Class& all, const std::string& option, const std::string& out,
                         const std::function<bool(const std::string&)>& has_changed) {
  if (!all.given_files.contains(option) || all.given_files.at(option).path.empty()) return "";
  const GivenFile& given = all.given_files.at(option);
  const fs::path moved =
      (absolute_path_of(out + "/.") / fs::path(given.path).lexically_relative(given.out)).lexically_normal();
  for (const std::string& path : {moved.string(), given.path}) {
    if (!is_plain_file(path) || !has_changed(path)) continue;
    if (moved == given.path) return path;
    throw Failure(
        formatted("{} differs from the {} of the last run, and {} has moved since; name the right one with --{}",
                  visible(path), option, visible(out), option));
  }
  return "";
}

std::vector<std::string> require_no_newer_copies(const Class& all, const OutputFolder& folder) {
  require_one_record(folder);
  const fs::path file = folder.path(kDecisionsFile);
  std::vector<std::string> warnings;
  for (const fs::path& copy : copies_of_decisions(file)) {
    std::error_code error;
    const bool is_newer = fs::last_write_time(copy, error) > fs::last_write_time(file, error);
    const bool is_older = fs::last_write_time(copy, error) < fs::last_write_time(file, error);
    const bool is_csv = in_lower_case(copy.filename().string()).find(".csv") != std::string::npos;
    if (is_csv ? !adds_nothing(copy, is_newer, all) : !is_older) {
      throw Failure(formatted(
          "{} may hold decisions that {} lacks, and only that file counts; {}", visible(copy.string()), kDecisionsFile,
          is_csv ? "carry them over, and delete the copy" : "save it as that file in CSV, or move it away"));
    }
    warnings.push_back(formatted("{} is not used; only {} counts", visible(copy.string()), kDecisionsFile));
  }
  return warnings;
}

}  // namespace reversi::marking::gradebook
