#include "game/search/solver/shared_table.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace reversi::game::engine {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kMaxBuckets = 0xFFFFFFFF;  // slot_of() scales 32 bits of hash

/// This is only advice, and only Linux takes it.
void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

template <class T>
void write(T& field, T value) {
  __atomic_store_n(&field, value, __ATOMIC_RELEASE);
}

}  // namespace

SharedTable::SharedTable(std::size_t bytes) : size_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, kMaxBuckets)) {
  const std::size_t used = size_ * sizeof(Bucket);
  const std::size_t alignment = used >= kHugePage ? kHugePage : alignof(Bucket);
  std::size_t space = used + alignment;
  // Unlike new, calloc leaves a large block's pages untouched until a search reaches them.
  memory_.reset(std::calloc(space, 1));
  void* start = memory_.get();
  if (start == nullptr) throw std::bad_alloc();
  buckets_ = static_cast<Bucket*>(std::align(alignment, used, start, space));
  // Random access to a large table misses the TLB nearly every time on small pages.
  if (used >= kHugePage) prefer_huge_pages(buckets_, used);
}

void SharedTable::Free::operator()(void* memory) const { std::free(memory); }

void SharedTable::store(Key key, int empties, ProvedBounds news) {
  Bucket& bucket = bucket_of(key);
  std::uint32_t header = read(bucket.header) & ~kWriting;
  if (!__atomic_compare_exchange_n(&bucket.header, &header, header + kWriting, false, __ATOMIC_ACQUIRE,
                                   __ATOMIC_ACQUIRE)) {
    return;
  }
  const auto depth_of = [header](std::size_t way) { return header >> (way * kDepthBits) & kMaxDepth; };
  std::size_t chosen = 0;
  for (std::size_t way = 0; way < kWays; ++way) {
    if (holds(bucket, way, key)) {
      const ProvedBounds old = unpack(read(bucket.knowledge[way]));
      news = {.lower = std::max(old.lower, news.lower),
              .upper = std::min(old.upper, news.upper),
              .cell = news.lower > old.lower ? news.cell : old.cell};
      chosen = way;
      break;
    }
    if (depth_of(way) < depth_of(chosen)) chosen = way;
  }
  write(bucket.keys[chosen].first, key.first);
  write(bucket.keys[chosen].second, key.second);
  write(bucket.knowledge[chosen], pack(news));
  const std::uint32_t depth = std::min(static_cast<std::uint32_t>(empties), kMaxDepth);
  write(bucket.header, (header ^ ((depth_of(chosen) ^ depth) << (chosen * kDepthBits))) + 2 * kWriting);
}

}  // namespace reversi::game::engine
