#pragma once

// Temporary things, in $TMPDIR or /tmp. Each throws Failure when the system refuses.

#include <cstdint>
#include <limits>
#include <string>

#include "support/io/descriptor.h"
#include "support/io/stream.h"

namespace reversi {

/// The absolute path of the folder that holds them.
[[nodiscard]] std::string scratch_root();

/// A file without a name that holds all of `bytes` and is ready to be read. Not open if they are more than `most`.
[[nodiscard]] Descriptor spool(ByteSource bytes, std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

/// A new folder, removed with all that it holds, by the guardian if this process is killed. Its path is absolute.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string path(const std::string& name) const { return path_ + '/' + name; }

 private:
  std::string path_;
};

/// With all that it holds, whatever their permissions. False if something is left.
bool remove_folder(const std::string& folder);

/// Creates the folder with its parents, unless it is there.
void make_folder(const std::string& folder);

[[nodiscard]] std::string absolute_path(const std::string& path);

/// As find_program(), but absolute.
[[nodiscard]] std::string locate_program(const std::string& name);

}  // namespace reversi
