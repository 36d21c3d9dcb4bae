#pragma once

#include "marking/score/advice_list.h"

namespace reversi::marking {

/// Charges what the whole program has lost of moves, layout and memory to the mistakes that cause it. The list must
/// hold the mistakes of single functions already, and gets an entry for each other one.
void advise_on_program(const Facts& facts, const Score& score, AdviceList& list);

}  // namespace reversi::marking
