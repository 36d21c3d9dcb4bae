#pragma once

#include "helpers/checking.h"

namespace reversi::test {

/// These edits make the plain solution refuse malformed boards, so that it earns the bonus.
inline std::vector<Edit> strict_reader() {
  return {{R"(%c", &board->nColumns, &board->nRows, &player) != 3)",
           R"(%c %c", &board->nColumns, &board->nRows, &player, &player) != 3 || !strchr("BW", player))"},
          {"    for (int col = 0; col < board->nColumns && line",
           "    if (strspn(line, \"BW \") != board->nColumns || line[board->nColumns] != '\\n') return false;\n"
           "    for (int col = 0; col < board->nColumns && line"},
          {"!= NULL || feof(stdin)", "!= NULL && line[0] == '\\n'"}};
}

}  // namespace reversi::test
