#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "core/reading/byte_source.h"

namespace reversi::test {

/// Yields its bytes a few at a time, as a pipe may. With one at a time, the board reader never takes its short cut.
class TricklingSource {
 public:
  TricklingSource(std::string_view bytes, std::size_t piece) : bytes_(bytes), piece_(piece) {}

  std::ptrdiff_t read(std::span<char> into) { return bytes_.read(into.first(std::min(piece_, into.size()))); }

 private:
  MemorySource bytes_;
  std::size_t piece_;
};

}  // namespace reversi::test
