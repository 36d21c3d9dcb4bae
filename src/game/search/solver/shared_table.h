#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "game/search/geometry/key.h"

namespace reversi::game::engine {

/// What has been proved about a position.
struct ProvedBounds {
  static constexpr int kUnbounded = 1023;
  static constexpr int kNoCell = 1023;

  int lower = -kUnbounded;
  int upper = kUnbounded;
  int cell = kNoCell;  ///< The move that achieves `lower`.
};

/// A transposition table that threads share without waiting for each other.
///
/// Each bucket is one cache line under a sequence lock: a reader that meets a writer finds nothing, and a second
/// writer gives up. Either only costs some search.
class SharedTable {
 public:
  /// Takes at most `bytes`, but at least one bucket.
  /// @throws std::bad_alloc
  explicit SharedTable(std::size_t bytes);

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  [[nodiscard]] ProvedBounds find(Key key) const {
    Bucket& bucket = bucket_of(key);
    const std::uint32_t header = read(bucket.header);
    for (std::size_t way = 0; way < kWays; ++way) {
      if (!holds(bucket, way, key)) continue;
      const std::uint32_t packed = read(bucket.knowledge[way]);
      return (header & kWriting) == 0 && read(bucket.header) == header ? unpack(packed) : ProvedBounds{};
    }
    return {};
  }

  /// Adds `news` to what is known of `key`. A new position replaces the one with the fewest empty cells.
  void store(Key key, int empties, ProvedBounds news);

 private:
  static constexpr std::size_t kWays = 3;
  // A header holds five bits of depth for each way, then a version that is odd during a write.
  static constexpr unsigned kDepthBits = 5;
  static constexpr std::uint32_t kMaxDepth = (1U << kDepthBits) - 1;
  static constexpr std::uint32_t kWriting = 1U << (kWays * kDepthBits);

  struct alignas(64) Bucket {
    std::array<Key, kWays> keys;
    std::array<std::uint32_t, kWays> knowledge;
    std::uint32_t header;
  };
  struct Free {
    void operator()(void* memory) const;
  };

  // The compilers' own atomics, since libc++ has std::atomic_ref only from version 19.
  template <class T>
  static T read(T& field) {
    return __atomic_load_n(&field, __ATOMIC_ACQUIRE);
  }
  static bool holds(Bucket& bucket, std::size_t way, Key key) {
    return ((read(bucket.keys[way].first) ^ key.first) | (read(bucket.keys[way].second) ^ key.second)) == 0;
  }
  static std::uint32_t pack(ProvedBounds known) {
    return static_cast<std::uint32_t>(known.lower + ProvedBounds::kUnbounded) << 21 |
           static_cast<std::uint32_t>(known.upper + ProvedBounds::kUnbounded) << 10 |
           static_cast<std::uint32_t>(known.cell);
  }
  static ProvedBounds unpack(std::uint32_t packed) {
    return {.lower = static_cast<int>(packed >> 21) - ProvedBounds::kUnbounded,
            .upper = static_cast<int>(packed >> 10 & 0x7FF) - ProvedBounds::kUnbounded,
            .cell = static_cast<int>(packed & 0x3FF)};
  }

  [[nodiscard]] Bucket& bucket_of(Key key) const { return buckets_[slot_of(key, size_)]; }

  std::size_t size_;
  std::unique_ptr<void, Free> memory_;
  Bucket* buckets_;
};

}  // namespace reversi::game::engine
