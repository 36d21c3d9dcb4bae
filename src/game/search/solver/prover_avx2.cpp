#define REVERSI_COMPILE_FOR_AVX2

#include "game/search/geometry/narrow_geometry.h"
#include "game/search/solver/parallel_prover.h"

#if REVERSI_HAS_AVX2
namespace reversi::game::engine {

std::unique_ptr<Prover> make_avx2_prover(const ProverSetup& setup) {
  return std::make_unique<ParallelProver<NarrowGeometry<Avx2Kernel>>>(setup);
}

}  // namespace reversi::game::engine
#endif
