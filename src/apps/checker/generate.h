#pragma once

#include "apps/parser/command.h"

namespace reversi::checker {

int run_generate(Command& command);

}  // namespace reversi::checker
