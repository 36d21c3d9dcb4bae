#pragma once

// One file a command. Each returns its exit code or throws Failure.

#include <string>

#include "apps/command.h"

namespace reversi {

/// The main job, which runs when no command is named. Its help ends with `command_list`.
int run_answer(Command& command, const std::string& command_list);

int run_check(Command& command);
int run_generate(Command& command);
int run_mark(Command& command);

int run_analyze(Command& command);
int run_perft(Command& command);
int run_solve(Command& command);

int run_gtp(Command& command);
int run_play(Command& command);
int run_replay(Command& command);
int run_review(Command& command);
int run_watch(Command& command);

}  // namespace reversi
