// The nine functions once more, under their bare names, for the assignment's own state[26][8].

#define REVERSI_NARROW_BOARD
#include "core/skeleton/reversi.cpp"
