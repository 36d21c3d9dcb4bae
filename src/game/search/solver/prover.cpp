#include "game/search/solver/prover.h"

#include "game/search/geometry/narrow_geometry.h"
#include "game/search/geometry/wide_geometry.h"
#include "game/search/solver/parallel_prover.h"

namespace reversi::game::engine {

std::unique_ptr<Prover> make_prover(const ProverSetup& setup, [[maybe_unused]] Isa isa) {
  if (!fits_bitboard(setup.size)) {
    return with_wide_geometry(setup.size, [&]<class Geometry>(std::type_identity<Geometry>) -> std::unique_ptr<Prover> {
      return std::make_unique<ParallelProver<Geometry>>(setup);
    });
  }
#if REVERSI_HAS_AVX2
  if (isa == Isa::kAvx2) return make_avx2_prover(setup);
#endif
  return std::make_unique<ParallelProver<NarrowGeometry<PortableKernel>>>(setup);
}

}  // namespace reversi::game::engine
