#include "marking/intake/listing.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "marking/intake/archive.h"
#include "marking/intake/text.h"
#include "support/io/files.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

namespace fs = std::filesystem;

enum class Links { kFollow, kRefuse };

fs::path whole_path(const std::string& path) { return (fs::absolute(path) / "").lexically_normal().parent_path(); }

Content content_of(const fs::path& file, const fs::file_status& status) {
  if (!fs::is_regular_file(status)) return unreadable("is a link, or no regular file");
  std::error_code error;
  const std::uint64_t size = fs::file_size(file, error);
  if (size > most_bytes_of(file.string())) return too_large(file.string(), size);
  return [path = fs::absolute(file).string()] {
    if (access(path.c_str(), R_OK) != 0) throw Unreadable("cannot be read: " + std::generic_category().message(errno));
    return read_file(path);
  };
}

class FolderWalk {
 public:
  explicit FolderWalk(FolderFilter passes_over) : passes_over_(std::move(passes_over)) {}

  void add_contents(const fs::path& folder, const std::string& prefix, Links links) {
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
      const std::string name = item->path().filename();
      if (++seen_ > kForAClass.entries) throw Failure(formatted("there are more than {} files", kForAClass.entries));
      if (!is_junk_name(name)) add(item->path(), prefix + name, links);
    }
    if (!error) return;
    if (prefix.empty()) throw system_failure("read", folder.string(), error.value());
    // A closed folder is one student's trouble, so it stands as sources that cannot be read.
    entries.push_back({prefix + "*.c", unreadable("cannot be read: " + error.message())});
  }

  /// Adds the paths under their own names, and then what the C files among them include from their folders.
  void add_named(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
      const fs::path whole = whole_path(path);
      if (is_new(whole, whole.filename())) add(path, whole.filename(), Links::kFollow);
    }
    for (const std::string& path : paths) {
      const fs::path whole = fs::absolute(path).lexically_normal();
      if (file_type(path) == FileType::kC)
        add_included(whole.parent_path(), {whole.filename(), content_of(path, fs::status(path))});
    }
  }

  Entries entries;

 private:
  void add(const fs::path& path, const std::string& name, Links links) {
    std::error_code error;
    const fs::file_status status = links == Links::kFollow ? fs::status(path, error) : fs::symlink_status(path, error);
    if (fs::is_directory(status)) {
      if (passes_over_ && passes_over_(path)) return;
      entries.push_back({name});
      add_contents(path, name + '/', Links::kRefuse);
    } else if (file_type(name) == FileType::kArchive) {
      add_own_archive({name, content_of(path, status)}, entries);
    } else {
      entries.push_back({name, content_of(path, status)});
    }
  }

  void add_included(const fs::path& folder, const Entry& file) try {
    for (const std::string& name : included_paths({file.path, decoded(file.read())})) {
      std::error_code error;
      const fs::path target = fs::canonical(folder / name, error);
      if (error || leads_outside(name) || !is_new(folder / name, name)) continue;
      const bool is_linked = target != fs::canonical(folder) / name;
      const Entry spare{name, content_of(target, is_linked ? fs::file_status() : fs::status(target)), true};
      entries.push_back(spare);
      add_included(folder, spare);
    }
  } catch (const Unreadable&) {
    return;  // Whoever reads the file says so.
  }

  bool is_new(const fs::path& path, const std::string& name) {
    const auto [known, was_added] = named_.emplace(name, path);
    if (known->second == path) return was_added;
    throw Failure(formatted("two submissions are called {}; name the folder that holds them all", visible(name)));
  }

  FolderFilter passes_over_;
  std::map<std::string, fs::path> named_;
  std::uint64_t seen_ = 0;
};

void require_readable(const std::string& path) {
  if (access(path.c_str(), R_OK) != 0) throw system_failure("open", path);
}

}  // namespace

std::string own_name(const std::string& path) { return whole_path(path).filename(); }

Entries list_named(const std::vector<std::string>& paths, const FolderFilter& passes_over) {
  FolderWalk walk(passes_over);
  walk.add_named(paths);
  return std::move(walk.entries);
}

Entries list_download(const std::vector<std::string>& paths, const FolderFilter& passes_over) {
  std::for_each(paths.begin(), paths.end(), require_readable);
  const std::string& first = paths.at(0);
  if (paths.size() == 1 && fs::is_directory(first)) {
    FolderWalk walk(passes_over);
    walk.add_contents(first, "", Links::kFollow);
    return std::move(walk.entries);
  }
  if (paths.size() > 1 || file_type(first) == FileType::kC) return list_named(paths, passes_over);
  try {
    if (!is_plain_file(first)) throw Unreadable("is not a regular file");
    return list_class_archive(first);
  } catch (const Unreadable& problem) {
    throw Failure(formatted("{} {}\nNo one was marked. Download it again, or unpack it and name the folder.",
                            visible(first), problem.what()));
  }
}

Submission load_submission(const std::string& path) try {
  require_readable(path);
  FolderWalk walk({});
  if (fs::is_directory(path)) {
    walk.add_contents(path, "", Links::kRefuse);
  } else if (is_plain_file(path)) {
    walk.add_named({path});
  } else {
    throw Failure(visible(path) + " is not a regular file");
  }
  return submission_of(std::move(walk.entries));
} catch (const Failure& failure) {
  Submission refused;
  refused.refusal = failure.what();
  return refused;
}

}  // namespace reversi::marking::intake
