/* A slip: row 8 of a board whose rows are 0 to 7. The debug library aborts, and the release library falls back. */

#include <reversi/skeleton.h>
#include <stdio.h>

int main(void) {
  GameBoard board = {8, 8, BLACK, {{NONE}}, ""};
  if (!canPlayAt(&board, 8, 0)) puts("cannot play there");
  return 0;
}
