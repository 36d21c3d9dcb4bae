#include "gradebook/output_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <sstream>

#include "gradebook/digest.h"
#include "io/failure.h"
#include "io/files.h"
#include "launch/scratch.h"

namespace reversi::gradebook {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOwnFolder = ".reversi-mark/";

/// After its heading, each line is a digest, a space and a name.
constexpr const char* kLedger = ".reversi-mark/written";
constexpr const char* kLedgerHeading = "reversi mark: files written, version 1";

void append_to(const std::string& path, const std::string& text) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file.is_open() || write(file.number(), text.data(), text.size()) != static_cast<ssize_t>(text.size())) {
    throw system_failure("write", path);
  }
}

std::string name_beside(const std::string& name, int number) {
  const std::size_t dot = name.rfind('.');
  return formatted("{}.new{}{}", name.substr(0, dot), number == 1 ? "" : std::to_string(number), name.substr(dot));
}

}  // namespace

bool is_output_folder(const std::string& path) { return access((path + '/' + kLedger).c_str(), F_OK) == 0; }

OutputFolder::OutputFolder(std::string path) : path_(std::move(path)) {
  while (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
  make_folder(path_);
  make_folder(this->path(kOwnFolder));
  const std::string lock = this->path(kOwnFolder) + "lock";
  lock_ = Descriptor(open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_.is_open()) throw system_failure("write to", path_);
  // Some network file systems have no locks, which is no reason to stop.
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Failure(formatted("another 'reversi mark' is writing to {}", visible(path_)));
  }
  if (!is_output_folder(path_)) replace(kLedger, kLedgerHeading);
  read_ledger();
}

void OutputFolder::read_ledger() {
  std::istringstream lines(read_file(path(kLedger)));
  std::string line;
  if (!std::getline(lines, line) || line != kLedgerHeading) {
    throw Failure(
        formatted("{} is damaged or from a later version; name another folder with --out", visible(path(kLedger))));
  }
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
  replace(free_name, bytes);
  return free_name;
}

std::vector<std::string> OutputFolder::remove_outdated() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> removed;
  std::string text = kLedgerHeading;
  for (const auto& [name, written] : published_) text += formatted("\n{} {}", written, name);
  for (const auto& known : ledger_) {
    std::string found;
    if (published_.contains(known.first) || state_of(known.first, found) != State::kOurs) continue;
    if (std::remove(path(known.first).c_str()) != 0) throw system_failure("remove", path(known.first));
    removed.push_back(known.first);
  }
  replace(kLedger, text);
  return removed;
}

std::optional<std::string> OutputFolder::recall(const std::string& name) const {
  const std::string kept = path(kOwnFolder + name);
  if (access(kept.c_str(), R_OK) != 0) return std::nullopt;
  return read_file(kept);
}

void OutputFolder::keep(const std::string& name, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  replace(kOwnFolder + name, bytes);
}

void OutputFolder::replace(const std::string& name, std::string_view bytes) {
  const std::string partial = path(kOwnFolder) + "partial";
  make_folder(fs::path(path(name)).parent_path());
  write_file(partial, bytes);
  if (std::rename(partial.c_str(), path(name).c_str()) != 0) throw system_failure("write", path(name));
}

}  // namespace reversi::gradebook
