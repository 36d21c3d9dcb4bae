#include "game/search/evaluation/weights.h"

// The standard promises only 65,536 characters in a string, but g++ and clang have no such limit.
#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace reversi::game::engine {

// The size is stated so that a file with too few weights still compiles: `make weights` needs the solver, whose
// answers are right whatever the weights are.
const char kTrainedWeights[kFeatureCount + 1] =
#include "game/search/evaluation/weights.inc"
    ;

}  // namespace reversi::game::engine
