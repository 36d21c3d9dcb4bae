#include "marking/gradebook/store/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <sstream>

#include "marking/gradebook/names.h"
#include "marking/intake/digest.h"
#include "marking/intake/entry.h"
#include "support/io/files.h"
#include "support/launch/scratch.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;

const std::string kPartial = kHidden + "partial";
/// After its heading, each line is a digest, a space and a name.
const std::string kManifest = kHidden + "written";
constexpr const char* kManifestHeading = "reversi mark: files written, version 2";
/// The same format, from release 1.1, which kept no record. It would drop students, and must not take a later folder.
constexpr const char* kFirstManifestHeading = "reversi mark: files written, version 1";

bool is_there(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

/// A file whose data never reached the disk is empty or full of zeros.
bool is_unwritten(std::string_view bytes) { return bytes.find_first_not_of('\0') == std::string_view::npos; }

/// False only if the disk fails or is full, since some file systems cannot sync, or cannot open a folder.
bool reaches_disk(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return (file.is_open() && fsync(file.number()) == 0) || (errno != EIO && errno != ENOSPC && errno != EDQUOT);
}

}  // namespace

Failure saved_during_run(const std::string& path) {
  return Failure(formatted("{} was saved during this run, and is kept; run again", visible(path)));
}

OutputFolder::OutputFolder(std::string path, std::function<void()> before_write)
    : path_(std::move(path)), before_write_(std::move(before_write)) {
  while (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
  if (has(kHidden)) lock();
  std::istringstream lines(read(kManifest));
  std::string heading;
  // A power cut could leave zeros in the manifest of an earlier release. The record is enough to go on from.
  if (std::getline(lines, heading) && !is_unwritten(heading) && heading != kManifestHeading &&
      heading != kFirstManifestHeading)
    throw damaged(kManifest);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t space = line.find(' ');
    if (space != std::string::npos && line.find("../") == std::string::npos)
      manifest_[line.substr(space + 1)].insert(line.substr(0, space));
  }
  // The record is written before anything else, so a folder with any of these has had one.
  const bool has_pages = !manifest_.empty() || (has("students") && has("index.html"));
  if (has(kRecordFile) || !(has("sources") || (has_pages && heading != kFirstManifestHeading))) return;
  throw Failure(formatted("{} holds marks, but their record {} is missing; put it back, or name another folder",
                          visible(path_), kRecordFile));
}

/// Closing the file is not enough. A forked helper shares the lock, and may outlive the run for a moment.
OutputFolder::~OutputFolder() {
  if (lock_.is_open()) flock(lock_.number(), LOCK_UN);
}

std::string OutputFolder::path(const std::string& name) const {
  std::string found = path_;
  for (const std::string_view part : intake::split(name, "/")) {
    const std::string around = found + '/';
    found = around + std::string(part);
    for (const std::string& other : {around + decomposed(part), around + composed(part)}) {
      if (other != found && !is_there(found) && is_there(other)) found = other;
    }
  }
  return found;
}

bool OutputFolder::has(const std::string& name) const { return is_there(path(name)); }

std::string OutputFolder::read(const std::string& name) const { return has(name) ? read_file(path(name)) : ""; }

std::set<std::string> OutputFolder::list(const std::string& name) const {
  std::set<std::string> names;
  std::error_code error;
  for (fs::directory_iterator item(path(name), error), end; !error && item != end; item.increment(error))
    names.insert(composed(item->path().filename().string()));
  return names;
}

Failure OutputFolder::damaged(const std::string& name) const {
  return Failure(formatted("{} is damaged or from a later version; restore it, or name another folder with --out",
                           visible(path(name))));
}

void OutputFolder::lock() {
  make_folder(path(kHidden));
  lock_ = Descriptor(open(path(kHidden + "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_.is_open()) throw system_failure("write to", path_);
  // Some network file systems have no locks, which is no reason to stop. An SMB share reports a held lock as EACCES.
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EACCES))
    throw Failure(formatted("another 'reversi mark' is writing to {}", visible(path_)));
}

void OutputFolder::begin_write() {
  if (before_write_) before_write_();
  if (lock_.is_open()) return;
  lock();
  if (has(kRecordFile)) throw Failure(formatted("another 'reversi mark' has just made {}", visible(path_)));
}

void OutputFolder::write(const std::string& file, std::string_view bytes, bool must_sync) {
  begin_write();
  make_folder(fs::path(file).parent_path());
  write_file(file, bytes);
  if (must_sync && !reaches_disk(file)) throw system_failure("write", file);
}

void OutputFolder::move(const std::string& from, const std::string& to, const std::function<bool()>& is_as_read) {
  begin_write();
  const std::string target = path(to);
  make_folder(fs::path(target).parent_path());
  if (is_as_read && !is_as_read()) throw saved_during_run(target);
  if (std::rename(path(from).c_str(), target.c_str()) != 0) throw system_failure("write", target);
}

void OutputFolder::keep(const std::string& name, std::string_view bytes, bool must_sync) {
  const std::lock_guard lock(mutex_);
  write(path(kPartial), bytes, must_sync);
  move(kPartial, name);
  if (must_sync && !reaches_disk(path(kHidden))) throw system_failure("write", path(name));
}

void OutputFolder::replace_markers_file(const std::string& name, std::string_view bytes,
                                        const std::function<bool()>& is_as_read) try {
  const fs::path target = fs::relative(path(name), path_);
  const std::string partial = target == name ? kPartial : target.string() + ".partial";
  write(path(partial), bytes, true);
  std::error_code ignored;
  if (has(target)) fs::permissions(path(partial), fs::status(path(target)).permissions(), ignored);
  move(partial, target, is_as_read);
} catch (const fs::filesystem_error& error) {
  throw system_failure("write", path(name), error.code().value());
}

void OutputFolder::create_folder(const std::string& name, const std::vector<intake::SourceFile>& files) {
  const std::string partial = kPartial + '-' + digest(name);
  fs::remove_all(path(partial));
  for (const intake::SourceFile& file : files) write(path(partial + '/' + file.name), file.text, !file.text.empty());
  move(partial, name);
}

bool OutputFolder::is_foreign(const std::string& name) const {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path(name), error);
  if (status.type() == fs::file_type::not_found) return false;
  if (error) throw system_failure("read", path(name), error.value());
  if (!manifest_.contains(name) || !fs::is_regular_file(status)) return true;
  const std::string bytes = read(name);
  return !is_unwritten(bytes) && !manifest_.at(name).contains(digest(bytes));
}

std::string OutputFolder::publish(const std::string& name, std::string bytes) {
  const std::size_t dot = name.size() - fs::path(name).extension().string().size();
  std::string free_name = name;
  for (int number = 1; is_foreign(free_name); ++number)
    free_name =
        formatted("{}.new{}{}", name.substr(0, dot), number == 1 ? "" : std::to_string(number), name.substr(dot));
  const std::lock_guard lock(mutex_);
  if (free_name != name) {
    warnings_.push_back(
        formatted("{} was edited or is not ours, so it stays as it is and counts for nothing; the new one is {}",
                  visible(path(name)), visible(path(free_name))));
  }
  published_[free_name] = std::move(bytes);
  return free_name;
}

void OutputFolder::remove_published(const std::string& name) {
  begin_write();
  if (has(name) && !is_foreign(name) && std::remove(path(name).c_str()) != 0)
    throw system_failure("remove", path(name));
}

void OutputFolder::write_manifest() {
  std::string text = kManifestHeading;
  for (const auto& [name, digests] : manifest_) {
    for (const std::string& known : digests) text += formatted("\n{} {}", known, name);
  }
  if (text != read(kManifest)) keep(kManifest, text, true);
}

std::vector<std::string> OutputFolder::write_published() {
  // The manifest comes first, so that after a run that is killed here the next knows both versions as ours.
  for (const auto& [name, bytes] : published_) manifest_[name].insert(digest(bytes));
  write_manifest();
  for (auto known = manifest_.begin(); known != manifest_.end();) {
    const std::string& name = known->first;
    if (!published_.contains(name)) {
      remove_published(name);
      known = manifest_.erase(known);
      continue;
    }
    if (!has(name) || read(name) != published_[name]) {
      write(path(kPartial), published_[name], false);
      move(kPartial, name, [&] { return !is_foreign(name); });
    }
    (known++)->second = {digest(published_[name])};
  }
  write_manifest();
  return warnings_;
}

}  // namespace reversi::marking::gradebook
