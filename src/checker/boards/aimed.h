#pragma once

// Boards that each aim at one kind of mistake.

#include <array>
#include <string_view>
#include <vector>

#include "core/rules/board.h"

namespace reversi::checker {

enum class Aim { kEdge, kRun, kGap, kTie, kOccupied, kWrap, kNoMove, kStar };

inline constexpr std::array kAims{Aim::kEdge,     Aim::kRun,  Aim::kGap,    Aim::kTie,
                                  Aim::kOccupied, Aim::kWrap, Aim::kNoMove, Aim::kStar};

[[nodiscard]] std::string_view aim_name(Aim aim);

/// Every case of the kind that fits the size, for Black to move. kNoMove fits any size.
[[nodiscard]] std::vector<Board> aimed_boards(Aim aim, Size size);

[[nodiscard]] Board with_colours_swapped(const Board& board);

}  // namespace reversi::checker
