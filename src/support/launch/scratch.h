#pragma once

// Temporary files and folders go in $TMPDIR or /tmp. Each function throws Failure when the system refuses.

#include <cstdint>
#include <limits>
#include <string>

#include "support/io/descriptor.h"
#include "support/io/stream.h"

namespace reversi {

/// Returns the absolute path of the folder that holds them.
[[nodiscard]] std::string scratch_root();

/// Copies `bytes` to an unnamed file that is ready to be read. If there are more than `most`, the result is not open.
[[nodiscard]] Descriptor spool(ByteSource bytes, std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

/// Makes a folder with an absolute path, and removes it with its contents. If this process is killed, the guardian
/// does.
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

/// Removes a folder with its contents, whatever their permissions. Returns false if something is left.
bool remove_folder(const std::string& folder);

/// Creates the folder with its parents, unless it is there.
void make_folder(const std::string& folder);

[[nodiscard]] std::string absolute_path(const std::string& path);

/// This is find_program() with an absolute result.
[[nodiscard]] std::string locate_program(const std::string& name);

}  // namespace reversi
