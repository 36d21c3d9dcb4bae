#pragma once

#include <functional>
#include <vector>

#include "checker/boards/titled_board.h"

namespace reversi::checker {

/// An input of one board, or of several where a mistake carries over from one board to the next.
using Example = std::vector<TitledBoard>;

/// Takes boards, rows, columns, discs and title away for as long as `fails` holds, which it does for `example`.
/// The result is the last example for which it held. No example is asked about twice. `give_up` ends the search.
[[nodiscard]] Example shrink(Example example, const std::function<bool(const Example&)>& fails,
                             const std::function<bool()>& give_up);

}  // namespace reversi::checker
