#pragma once

// A file for each command.

#include "apps/parser/command.h"

namespace reversi::marking {

int run_check(Command& command);
int run_mark(Command& command);

}  // namespace reversi::marking
