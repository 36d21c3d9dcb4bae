#include "intake/listing.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "intake/unzip.h"
#include "io/files.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

namespace fs = std::filesystem;

std::string read_at_most(const std::string& path, std::uint64_t size) {
  if (access(path.c_str(), R_OK) != 0) throw Unreadable("cannot be read: " + std::generic_category().message(errno));
  std::string bytes = read_file(path);
  if (bytes.size() > size) throw Unreadable("changed while it was being read");
  return bytes;
}

/// A link that the marker made is followed. One that a student made could lead to another's work or the marker's files.
enum class Links { kFollow, kRefuse };

struct FolderWalk {
  void add_path(const fs::path& path, const std::string& name, Links links) {
    std::error_code error;
    const fs::file_status status = links == Links::kFollow ? fs::status(path, error) : fs::symlink_status(path, error);
    if (fs::is_directory(status)) {
      if (out && out(path)) return;
      entries.push_back({name, Entry::Kind::kFolder, 0, {}});
      add_contents(path, name + '/', Links::kRefuse);
    } else if (fs::is_regular_file(status)) {
      const std::uint64_t size = fs::file_size(path, error);
      const auto read = [whole = fs::absolute(path).string(), size] { return read_at_most(whole, size); };
      entries.push_back({name, Entry::Kind::kFile, size, read});
    } else {
      entries.push_back({name, Entry::Kind::kUnsafe, 0, {}});
    }
  }

  void add_contents(const fs::path& folder, const std::string& prefix, Links links) {
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
      const std::string name = item->path().filename();
      if (!is_clutter(name)) add_path(item->path(), prefix + name, links);
      if (entries.size() > kDownloadLimits.entries) {
        throw Failure(formatted("the submissions are more than {} files", kDownloadLimits.entries));
      }
    }
    if (!error) return;
    if (prefix.empty()) throw system_failure("read", folder.string(), error.value());
    // A closed folder is one student's trouble, so it stands as sources that cannot be read.
    const auto fail = [error]() -> std::string { throw Unreadable("cannot be read: " + error.message()); };
    entries.push_back({prefix + "*.c", Entry::Kind::kFile, 0, fail});
  }

  void add_each(const std::vector<std::string>& paths) {
    std::set<std::string> names;
    for (const std::string& path : paths) {
      const std::string name = (fs::absolute(path) / "").lexically_normal().parent_path().filename();
      if (!names.insert(name).second) {
        throw Failure(formatted("two submissions are called {}; name the folder that holds them all", visible(name)));
      }
      add_path(path, name, Links::kFollow);
    }
  }

  FolderFilter out;
  Entries entries;
};

Entries by_path(Entries entries) {
  std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.path < b.path; });
  return entries;
}

}  // namespace

Entries list_download(const std::vector<std::string>& paths, const FolderFilter& out) {
  for (const std::string& path : paths) {
    if (access(path.c_str(), R_OK) != 0) throw system_failure("open", path);
  }
  const std::string& first = paths.at(0);
  FolderWalk walk{out, {}};
  if (paths.size() == 1 && fs::is_directory(first)) {
    walk.add_contents(first, "", Links::kFollow);
    return by_path(std::move(walk.entries));
  }
  if (paths.size() > 1 || file_type(first) == FileType::kC) {
    walk.add_each(paths);
    return by_path(std::move(walk.entries));
  }
  if (file_type(first) == FileType::kOtherArchive || !fs::is_regular_file(first)) {
    throw Failure(formatted("{} is neither a zip nor a folder; unpack it first", visible(first)));
  }
  try {
    return by_path(list_zip_file(first, kDownloadLimits));
  } catch (const Unreadable& problem) {
    throw Failure(formatted("{} {}", visible(first), problem.what()));
  }
}

Entries list_own_folder(const std::string& path) {
  FolderWalk walk;
  walk.add_contents(path, "", Links::kRefuse);
  return by_path(std::move(walk.entries));
}

}  // namespace reversi::intake
