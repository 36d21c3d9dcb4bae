#pragma once

// A file for each command.

#include "apps/parser/command.h"

namespace reversi::game {

int run_analyze(Command& command);
int run_gtp(Command& command);
int run_perft(Command& command);
int run_play(Command& command);
int run_replay(Command& command);
int run_review(Command& command);
int run_solve(Command& command);
int run_watch(Command& command);

}  // namespace reversi::game
