#include "game/search/midgame/searcher.h"

#include "game/search/evaluation/general_evaluator.h"
#include "game/search/evaluation/pattern_evaluator.h"
#include "game/search/geometry/narrow_geometry.h"
#include "game/search/geometry/wide_geometry.h"
#include "game/search/midgame/deep_search.h"

namespace reversi::game::engine {
namespace {

template <class Geometry>
std::unique_ptr<Searcher> make_general_searcher(const SearcherSetup& setup) {
  return std::make_unique<DeepSearcher<GeneralEvaluator<Geometry>>>(setup, setup.size);
}

}  // namespace

std::unique_ptr<Searcher> make_searcher(const SearcherSetup& setup, [[maybe_unused]] Isa isa) {
  if (!fits_bitboard(setup.size)) {
    return with_wide_geometry(setup.size, [&]<class Geometry>(std::type_identity<Geometry>) {
      return make_general_searcher<Geometry>(setup);
    });
  }
  if (setup.size != kStandardSize) return make_general_searcher<NarrowGeometry<PortableKernel>>(setup);
#if REVERSI_HAS_AVX2
  if (isa == Isa::kAvx2) return make_avx2_searcher(setup);
#endif
  return std::make_unique<DeepSearcher<PatternEvaluator<PortableKernel>>>(setup, kTrainedWeights);
}

}  // namespace reversi::game::engine
