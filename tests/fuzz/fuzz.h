#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "core/contract/violation.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace reversi::test {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Aborts in every build, which is how a fuzzer learns of a broken property.
inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

/// No input may break a contract, which a release build would otherwise pass over in silence.
inline const ViolationHandler kReplacedHandler =
    set_violation_handler({[](const Violation* violation, void*) { require(false, violation->condition); }});

}  // namespace reversi::test
