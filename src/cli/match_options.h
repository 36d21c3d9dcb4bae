#pragma once

#include "cli/command.h"
#include "match/match.h"

namespace reversi {

/// The options that `play` and `watch` share. It gives `match` a fresh seed, which --seed replaces.
void add_match_options(Command& command, Match& match);

/// Says on stderr how to repeat the games, unless the user chose the seed.
void show_fresh_seed(const Command& command, const Match& match);

}  // namespace reversi
