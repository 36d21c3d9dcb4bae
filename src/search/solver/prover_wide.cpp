#include "search/solver/team_prover.h"
#include "search/solver/wide_geometry.h"

namespace reversi::solver {

std::unique_ptr<Prover> make_wide_prover(const ProverSetup& setup) {
  if (setup.size.area() <= 2 * 64) return std::make_unique<TeamProver<WideGeometry<2>>>(setup);
  return std::make_unique<TeamProver<WideGeometry<(kMaxSide * kMaxSide + 63) / 64>>>(setup);
}

}  // namespace reversi::solver
