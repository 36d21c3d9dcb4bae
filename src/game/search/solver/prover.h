#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "bulk/cpu.h"
#include "core/rules/position.h"
#include "game/search/solver/search_control.h"

namespace reversi::game::engine {

/// The answer to "is the mover's margin above alpha?". A score above alpha is a lower bound, which `move` achieves.
/// Any other score is an upper bound.
struct Proof {
  int score;
  std::optional<Square> move;
};

/// A search with its table and its threads, compiled for one kind of board and processor.
class Prover {
 public:
  Prover() = default;
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  virtual ~Prover() = default;

  /// The mover must have a capturing move. Returns nothing once the SearchControl has asked to stop.
  [[nodiscard]] virtual std::optional<Proof> prove(const Position& position, int alpha) = 0;

  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

struct ProverSetup {
  Size size;
  int empties;  ///< The most in any position that will be asked about.
  int threads;
  std::size_t table_bytes;
  SearchControl& control;
};

[[nodiscard]] std::unique_ptr<Prover> make_prover(const ProverSetup& setup, Isa isa);

/// A choice of make_prover() that is compiled in a file of its own.
[[nodiscard]] std::unique_ptr<Prover> make_avx2_prover(const ProverSetup& setup);

}  // namespace reversi::game::engine
