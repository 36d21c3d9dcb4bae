#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/text/format.h"

namespace reversi::marking {

/// Returns the FNV-1a hash as 16 hex digits. It notices change; it would not stop a forger.
[[nodiscard]] inline std::string digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return formatted("{:016x}", hash);
}

}  // namespace reversi::marking
