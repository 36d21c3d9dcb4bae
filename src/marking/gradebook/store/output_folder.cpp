#include "marking/gradebook/store/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <sstream>

#include "marking/gradebook/store/digest.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/launch/scratch.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;

/// After its heading, each line is a digest, a space and a name.
constexpr const char* kLedger = ".reversi-mark/written";
constexpr const char* kLedgerHeading = "reversi mark: files written, version 2";
/// The same format. A program that knows only this heading would drop students, and must not take the folder.
constexpr const char* kFirstLedgerHeading = "reversi mark: files written, version 1";

void append_to(const std::string& path, const std::string& text) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file.is_open() || write(file.number(), text.data(), text.size()) != static_cast<ssize_t>(text.size())) {
    throw system_failure("write", path);
  }
}

std::string name_beside(const std::string& name, int number) {
  const std::size_t dot = name.size() - fs::path(name).extension().string().size();
  return formatted("{}.new{}{}", name.substr(0, dot), number == 1 ? "" : std::to_string(number), name.substr(dot));
}

}  // namespace

bool is_output_folder(const std::string& path) { return access((path + '/' + kLedger).c_str(), F_OK) == 0; }

OutputFolder::OutputFolder(std::string path) : path_(std::move(path)) {
  while (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
  make_folder(path_);
  make_folder(own_path(""));
  const std::string lock = own_path("lock");
  lock_ = Descriptor(open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_.is_open()) throw system_failure("write to", path_);
  // Some network file systems have no locks, which is no reason to stop.
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Failure(formatted("another 'reversi mark' is writing to {}", visible(path_)));
  }
  if (!is_output_folder(path_)) replace(this->path(kLedger), kLedgerHeading);
  read_ledger();
}

void OutputFolder::read_ledger() {
  std::istringstream lines(read_file(path(kLedger)));
  std::string line;
  if (!std::getline(lines, line) || (line != kLedgerHeading && line != kFirstLedgerHeading)) throw damaged("written");
  while (std::getline(lines, line)) {
    const std::size_t space = line.find(' ');
    if (space == std::string::npos || line.find("../") != std::string::npos) continue;
    ledger_[line.substr(space + 1)].insert(line.substr(0, space));
  }
}

OutputFolder::State OutputFolder::state_of(const std::string& name, std::string& found_digest) const {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path(name), error);
  if (status.type() == fs::file_type::not_found) return State::kAbsent;
  if (error) throw system_failure("read", path(name), error.value());
  const auto known = ledger_.find(name);
  if (known == ledger_.end() || !fs::is_regular_file(status)) return State::kForeign;
  found_digest = digest(read_file(path(name)));
  return known->second.contains(found_digest) ? State::kOurs : State::kForeign;
}

std::string OutputFolder::publish(const std::string& name, std::string_view bytes) {
  const std::string new_digest = digest(bytes);
  const std::lock_guard lock(mutex_);
  std::string free_name = name;
  std::string old_digest;
  for (int number = 1; state_of(free_name, old_digest) == State::kForeign; ++number) {
    free_name = name_beside(name, number);
    old_digest.clear();
  }
  if (free_name != name) diversions_.push_back({name, free_name});
  published_[free_name] = new_digest;
  if (old_digest == new_digest) return free_name;
  // The ledger comes first, so that a run that is killed in between still knows the file as ours.
  append_to(path(kLedger), formatted("\n{} {}", new_digest, free_name));
  ledger_[free_name].insert(new_digest);
  replace(path(free_name), bytes);
  return free_name;
}

void OutputFolder::remove_outdated() {
  const std::lock_guard lock(mutex_);
  std::string text = kLedgerHeading;
  for (const auto& [name, written] : published_) text += formatted("\n{} {}", written, name);
  for (const auto& known : ledger_) {
    std::string found;
    if (published_.contains(known.first) || state_of(known.first, found) != State::kOurs) continue;
    if (std::remove(path(known.first).c_str()) != 0) throw system_failure("remove", path(known.first));
  }
  replace(path(kLedger), text);
}

std::vector<std::string> OutputFolder::written_before() const {
  std::vector<std::string> names;
  names.reserve(ledger_.size());
  for (const auto& known : ledger_) names.push_back(known.first);
  return names;
}

void OutputFolder::replace_markers_file(const std::string& name, std::string_view bytes) const {
  std::error_code error;
  const std::string target = fs::weakly_canonical(path(name), error);
  const std::string partial = target + ".partial";
  if (error) throw system_failure("write", path(name), error.value());
  write_file(partial, bytes);
  if (const fs::file_status old = fs::status(target, error); !error) fs::permissions(partial, old.permissions(), error);
  if (std::rename(partial.c_str(), target.c_str()) != 0) throw system_failure("write", path(name));
}

Failure OutputFolder::damaged(const std::string& name) const {
  return Failure(
      formatted("{} is damaged or from a later version; name another folder with --out", visible(own_path(name))));
}

std::optional<std::string> OutputFolder::recall(const std::string& name) const {
  const std::string kept = own_path(name);
  if (access(kept.c_str(), R_OK) != 0) return std::nullopt;
  return read_file(kept);
}

void OutputFolder::keep(const std::string& name, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  replace(own_path(name), bytes);
}

void OutputFolder::replace(const std::string& file, std::string_view bytes) {
  const std::string partial = own_path("partial");
  make_folder(fs::path(file).parent_path());
  write_file(partial, bytes);
  if (std::rename(partial.c_str(), file.c_str()) != 0) throw system_failure("write", file);
}

}  // namespace reversi::marking::gradebook
