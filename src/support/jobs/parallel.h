#pragma once

#include <cstddef>
#include <functional>

namespace reversi {

/// Returns the number of cores that this process may use.
[[nodiscard]] int available_cores();

/// Calls `work` once for each index below `count`, on up to `threads` threads, starting the indices in order.
/// After an exception no more are started, and the first one is rethrown here.
void for_each_in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace reversi
