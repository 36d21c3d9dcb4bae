#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace reversi {

/// This is for_each_in_parallel() for work that runs programs. A terminal gets a bar, such as "3/40 marked, about 20 s
/// left".
void for_each_with_progress(std::size_t count, int jobs, std::string_view unit,
                            const std::function<void(std::size_t)>& work);

}  // namespace reversi
