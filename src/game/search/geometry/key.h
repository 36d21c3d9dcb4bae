#pragma once

#include <cstddef>
#include <cstdint>

namespace reversi::game::engine {

/// Names a position in a table. It is never all zero.
struct Key {
  std::uint64_t first;
  std::uint64_t second;

  friend constexpr bool operator==(Key, Key) = default;
};

/// Spreads keys evenly over fewer than 2^32 `slots`.
[[nodiscard]] constexpr std::size_t slot_of(Key key, std::size_t slots) {
  std::uint64_t hash = key.first * 0x9E3779B97F4A7C15 + key.second * 0xC2B2AE3D27D4EB4F;
  hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93;
  return static_cast<std::size_t>(((hash >> 32) * slots) >> 32);
}

}  // namespace reversi::game::engine
