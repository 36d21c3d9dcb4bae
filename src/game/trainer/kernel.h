#pragma once

#include "game/search/kernels.h"

namespace reversi::game::engine {

/// The trainer is compiled for one processor. Both kernels give the same answers.
#ifdef __AVX2__
using TrainingKernel = Avx2Kernel;
#else
using TrainingKernel = PortableKernel;
#endif

}  // namespace reversi::game::engine
