#pragma once

// Says why a move is wrong, in the terms of the game.

#include <optional>
#include <string>
#include <string_view>

#include "core/rules/most_captures.h"
#include "support/io/terminal.h"

namespace reversi::checker {

/// What a best-move line says. The square may be anywhere, and the count anything.
struct Claim {
  Cell mover = Cell::kBlack;
  Capture capture;

  friend bool operator==(const Claim&, const Claim&) = default;
};

/// Reads a best-move line, however it is spaced.
[[nodiscard]] std::optional<Claim> parse_claim(std::string_view line);

[[nodiscard]] Claim right_claim(const Position& position);

/// One sentence, such as "d3 captures 2 (1 up, 1 left), not 3". @pre `claim` is not right_claim(position).
[[nodiscard]] std::string explain_claim(const Position& position, const Claim& claim);

/// The board with the best move and with the claimed one, and the discs that each captures.
[[nodiscard]] std::string draw_moves(const Position& position, const Claim& claim, const Painter& paint = {});

/// Such as "up-left".
[[nodiscard]] std::string direction_name(Direction direction);

}  // namespace reversi::checker
