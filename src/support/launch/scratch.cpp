#include "support/launch/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "support/io/failure.h"
#include "support/launch/guardian.h"
#include "support/launch/programs.h"

namespace reversi {
namespace {

namespace fs = std::filesystem;

std::string name_template() { return scratch_root() + "/reversi-XXXXXX"; }

/// A program may have made folders that even their owner cannot enter.
void unlock(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(folder, error))) return;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    unlock(entry->path());
  }
}

}  // namespace

std::string scratch_root() {
  const char* folder = std::getenv("TMPDIR");
  return absolute_path(folder != nullptr && *folder != '\0' ? folder : "/tmp");
}

Descriptor spool(ByteSource bytes, std::uint64_t most) {
  std::string name = name_template();
  Descriptor file(mkostemp(name.data(), O_CLOEXEC));
  if (!file.is_open()) throw system_failure("create", name);
  unlink(name.c_str());
  // A program that runs as nobody may open it as /dev/stdin.
  fchmod(file.number(), S_IRUSR | S_IROTH);
  std::array<char, 65536> block;
  std::uint64_t total = 0;
  for (std::ptrdiff_t count = 0; (count = bytes.read(block)) > 0;) {
    if (total + count > most) return Descriptor();
    for (std::ptrdiff_t done = 0; done < count;) {
      const ssize_t written = pwrite(file.number(), block.data() + done, count - done, static_cast<off_t>(total));
      if (written < 0) throw system_failure("write", name);
      done += written;
      total += written;
    }
  }
  return file;
}

ScratchFolder::ScratchFolder() : path_(name_template()) {
  if (mkdtemp(path_.data()) == nullptr) throw system_failure("create", path_);
  guard_folder(path_);
}

ScratchFolder::~ScratchFolder() {
  remove_folder(path_);
  release_folder(path_);
}

bool remove_folder(const std::string& folder) {
  if (rmdir(folder.c_str()) == 0) return true;
  unlock(folder);
  std::error_code error;
  fs::remove_all(folder, error);
  return !error;
}

void make_folder(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw system_failure("create", folder, error.value());
}

std::string absolute_path(const std::string& path) { return fs::absolute(path).string(); }

std::string locate_program(const std::string& name) {
  const std::string path = find_program(name);
  return path.empty() ? path : absolute_path(path);
}

}  // namespace reversi
