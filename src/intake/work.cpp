#include "intake/work.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "intake/old_roster.h"
#include "intake/tidy.h"
#include "intake/unzip.h"
#include "io/ascii.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

bool is_compiled(std::string_view path) { return file_type(path) == FileType::kC || file_type(path) == FileType::kCpp; }

std::string some_of(const std::vector<std::string>& texts, std::string_view separator) {
  constexpr std::size_t kMost = 5;
  const std::string first = joined(std::span(texts).first(std::min(texts.size(), kMost)), separator);
  return texts.size() > kMost ? formatted("{} and {} more", first, texts.size() - kMost) : first;
}

/// Lists what zips hold as if each were a folder, and counts it all against one student's limits.
class Unzipper {
 public:
  void add(const Entries& entries, const std::string& prefix, int depth) {
    for (Entry entry : entries) {
      entry.path.insert(0, prefix);
      try {
        add(entry, depth);
      } catch (const Unreadable& problem) {
        problems.push_back(formatted("{} {}", visible(entry.path), problem.what()));
      }
    }
  }

  Entries files;
  std::vector<std::string> problems;

 private:
  void add(const Entry& entry, int depth) {
    if (entry.kind == Entry::Kind::kFolder) return;
    if (entry.kind == Entry::Kind::kUnsafe) throw Unreadable("is a link, or lies outside the submission");
    if (file_type(entry.path) == FileType::kOtherArchive) throw Unreadable("is an archive, but not a zip");
    if (file_type(entry.path) != FileType::kZip) return files.push_back(entry);
    if (depth == kDeepestZip) throw Unreadable(formatted("lies inside {} other zips", kDeepestZip));
    if (entry.size > zipped_left_)
      throw Unreadable(formatted("passes the limit of {} MB of zips", kMostZippedBytes / kMegabyte));
    if (entries_seen_ > kStudentLimits.entries)
      throw Unreadable(formatted("passes the limit of {} files", kStudentLimits.entries));
    zipped_left_ -= entry.size;
    Entries inside = list_zip_bytes(entry.read(), kStudentLimits);
    for (Entry& file : inside) file.upload = entry.upload;
    entries_seen_ += inside.size();
    add(inside, std::string(without_extension(entry.path)) + '/', depth + 1);
  }

  std::uint64_t zipped_left_ = kMostZippedBytes;
  std::size_t entries_seen_ = 0;
};

/// Throws Unreadable with a whole reason.
std::vector<SourceFile> read_sources(const Entries& files) {
  std::vector<SourceFile> sources;
  std::uint64_t bytes_left = Submission::kMostBytes;
  const auto take = [&](const Entry& entry, const std::string& name) {
    if (entry.size > bytes_left || sources.size() == Submission::kMostFiles) {
      throw Unreadable(formatted("the source is more than {} MB or {} files", Submission::kMostBytes / kMegabyte,
                                 Submission::kMostFiles));
    }
    bytes_left -= entry.size;
    try {
      sources.push_back({name, entry.read()});
    } catch (const Unreadable& problem) {
      throw Unreadable(formatted("{} {}", visible(entry.path), problem.what()));
    }
  };
  std::set<std::string> taken;
  std::map<std::string, const Entry*> by_last_name;
  for (const Entry& entry : files) {
    by_last_name.emplace(in_lower_case(last_name(entry.path)), &entry);
    const bool is_source = is_compiled(entry.path) || file_type(entry.path) == FileType::kHeader;
    const std::string name = source_name(entry.path);
    if (is_source && taken.insert(name).second) take(entry, name);
  }
  // Windows and macOS find Board.h for "board.h", and a header may have been handed in beside the zip.
  for (std::size_t scanned = 0; scanned < sources.size();) {
    for (const std::string& wanted : included_paths(sources[scanned++])) {
      const auto found = by_last_name.find(in_lower_case(last_name(wanted)));
      if (found == by_last_name.end() || is_compiled(wanted) || !taken.insert(wanted).second) continue;
      take(*found->second, wanted);
    }
  }
  return sources;
}

/// A zip or an #include can name what no folder can hold, and that must not end the run for the whole class.
void require_possible_names(const std::vector<SourceFile>& sources) {
  constexpr std::size_t kLongestName = 255;
  constexpr std::size_t kMostPath = 800;  // macOS allows 1024 bytes, with those of the scratch folder.
  std::set<std::string_view> paths;
  for (const SourceFile& file : sources) paths.insert(file.name);
  for (const std::string_view path : paths) {
    for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
      end = std::min(path.find('/', start), path.size());
      if (end - start > kLongestName || end > kMostPath) {
        throw Unreadable(formatted("the name {} is too long", visible(path)));
      }
      if (end < path.size() && paths.contains(path.substr(0, end))) {
        throw Unreadable(formatted("{} is both a file and a folder", visible(path.substr(0, end))));
      }
    }
  }
}

std::string why_nothing(const Unzipper& found) {
  if (!found.problems.empty()) return some_of(found.problems, "; ");
  if (found.files.empty()) return "no file was handed in";
  std::vector<std::string> names;
  for (const Entry& entry : found.files) names.push_back(visible(entry.path));
  return formatted("no file's name ends in .c, as reversi.c does; there is only {}", some_of(names, ", "));
}

}  // namespace

Work read_work(const Entries& entries) {
  Unzipper found;
  found.add(entries, "", 0);
  Work work;
  if (std::none_of(found.files.begin(), found.files.end(),
                   [](const Entry& entry) { return is_compiled(entry.path); })) {
    work.refusal = why_nothing(found);
    return work;
  }
  if (const Owners inside = make_roster(found.files);
      inside.platform != Platform::kNone && inside.students.size() > 1) {
    work.doubts.emplace_back("this looks like the download of a class, which must be marked by itself");
  }
  if (const auto latest = keep_latest_folder(found.files)) {
    work.notes.push_back(formatted("{} was marked, as the latest of several attempts", visible(*latest)));
  }
  try {
    std::vector<SourceFile> sources = read_sources(found.files);
    drop_copies(sources);
    drop_common_folder(sources);
    require_possible_names(sources);
    work.files = std::move(sources);
  } catch (const Unreadable& problem) {
    work.refusal = problem.what();
    return work;
  }
  if (!found.problems.empty())
    work.doubts.push_back(formatted("a file was left out: {}", some_of(found.problems, "; ")));
  return work;
}

}  // namespace reversi::intake
