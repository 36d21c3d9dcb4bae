#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "bulk/cpu.h"
#include "core/rules/position.h"

namespace reversi::game::engine {

/// A score in quarters of a disc, or a bound on it as ShallowSearch gives, and the move that led to it.
struct SearchResult {
  int score;
  Move move;
};

/// A search over estimates with its table, compiled for one kind of board and processor.
class Searcher {
 public:
  Searcher() = default;
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  virtual ~Searcher() = default;

  /// The position must be past the 1883 opening. The move counts only if the score is above `alpha` and the depth
  /// above 0. Returns nothing once it has been told to stop; at depth 0 it does not ask.
  [[nodiscard]] virtual std::optional<SearchResult> search(const Position& position, int alpha, int beta,
                                                           int depth) = 0;

  /// From now on, on 8x8, leaves out lines that are unlikely to matter. A score is then only likely to be that of its
  /// depth, and may come without a move. A win or a loss of every disc is still proved.
  virtual void become_selective() = 0;

  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

struct SearcherSetup {
  Size size;
  std::size_t table_bytes;
  std::function<bool()> should_stop;
};

[[nodiscard]] std::unique_ptr<Searcher> make_searcher(const SearcherSetup& setup, Isa isa);

/// A choice of make_searcher() that is compiled in a file of its own.
[[nodiscard]] std::unique_ptr<Searcher> make_avx2_searcher(const SearcherSetup& setup);

}  // namespace reversi::game::engine
