#define REVERSI_COMPILE_FOR_AVX2

#include "game/search/evaluation/pattern_evaluator.h"
#include "game/search/midgame/deep_search.h"

#if REVERSI_HAS_AVX2
namespace reversi::game::engine {

std::unique_ptr<Searcher> make_avx2_searcher(const SearcherSetup& setup) {
  return std::make_unique<DeepSearcher<PatternEvaluator<Avx2Kernel>>>(setup, kTrainedWeights);
}

}  // namespace reversi::game::engine
#endif
