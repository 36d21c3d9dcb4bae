#pragma once

// libarchive does not tell whether a RAR 5 reached its end block, and its version 3.6 takes an encrypted file for
// a damaged one. Both answers are in the headers of the archive's blocks, which rarlab.com/technote.htm describes.

#include <cstdint>
#include <functional>
#include <string>

namespace reversi::marking::intake {

/// Returns up to `count` bytes of an archive, from `offset` on.
using ReadAt = std::function<std::string(std::uint64_t offset, std::size_t count)>;

struct Rar5Summary {
  bool is_complete = false;  ///< It has an end block, and no other volume follows.
  bool is_encrypted = false;
};

/// Both fields are false for an archive of another format.
[[nodiscard]] Rar5Summary summarise_rar5(const ReadAt& read_at);

}  // namespace reversi::marking::intake
