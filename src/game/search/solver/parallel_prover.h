#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/search/solver/prover.h"
#include "game/search/solver/shared_table.h"
#include "game/search/solver/thread_pool.h"
#include "game/search/solver/worker.h"

namespace reversi::game::engine {

/// A prover whose first worker runs on the calling thread, and whose others help it from threads of their own.
template <class Geometry>
class ParallelProver final : public Prover {
 public:
  explicit ParallelProver(const ProverSetup& setup) : geometry_(setup.size), table_(setup.table_bytes) {
    for (int index = 0; index < setup.threads; ++index) {
      workers_.push_back(std::make_unique<Worker<Geometry>>(geometry_, table_, pool_, setup.empties,
                                                            index == 0 ? &setup.control : nullptr));
    }
    for (int index = 1; index < setup.threads; ++index)
      pool_.add_helper([&worker = *workers_[index]] { worker.help(); });
  }

  std::optional<Proof> prove(const Position& position, int alpha) override {
    const ScoredCell outcome = workers_.front()->prove(geometry_.node_of(position), alpha);
    if (pool_.stopped()) return std::nullopt;
    if (outcome.score <= alpha) return Proof{outcome.score, std::nullopt};
    return Proof{outcome.score, geometry_.square_of(outcome.cell)};
  }

  [[nodiscard]] std::uint64_t nodes() const override { return pool_.nodes(); }

 private:
  Geometry geometry_;
  SharedTable table_;
  std::vector<std::unique_ptr<Worker<Geometry>>> workers_;  ///< A worker cannot move.
  ThreadPool pool_;  ///< Last, so that its threads end before anything that they use.
};

}  // namespace reversi::game::engine
