#pragma once

#include <cstdlib>
#include <string_view>

#include "bulk/cpu.h"

namespace reversi {

/// The best that this processor runs, unless the environment says REVERSI_ISA=portable.
[[nodiscard]] inline Isa chosen_isa() {
  const char* wanted = std::getenv("REVERSI_ISA");
  return wanted != nullptr && std::string_view(wanted) == "portable" ? Isa::kPortable : best_isa();
}

}  // namespace reversi
