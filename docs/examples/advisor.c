/* Prints each board of stdin as the assignment does and, on stderr, what each endgame is worth.
 *
 *     cc advisor.c $(pkg-config --cflags --libs reversi) && ./a.out < test_data/test_in
 */

#include <reversi/reversi.h>
#include <stdio.h>

static void advise(const reversi_position* position, const char* title) {
  int black = 0;
  int white = 0;
  reversi_solution solution;
  char move[8];
  if (reversi_count_discs(position, &black, &white) != REVERSI_OK) return;
  if (position->columns * position->rows - black - white > 14) return;
  if (reversi_solve(position, NULL, &solution) != REVERSI_OK || !solution.has_move) return;
  if (reversi_print_move(solution.move, move, sizeof move, NULL) != REVERSI_OK) return;
  fprintf(stderr, "%s: best play starts %s and ends %+d\n", title, move, solution.lower);
}

int main(void) {
  reversi_reader* reader = NULL;
  reversi_position position;
  char report[REVERSI_MAX_TEXT];

  reversi_set_violation_handler(reversi_log_violation, stderr);
  reversi_status status = reversi_reader_from_file(stdin, "<stdin>", REVERSI_READ_DEFAULT, &reader);
  while (status == REVERSI_OK) {
    status = reversi_reader_next(reader, &position);
    const reversi_diagnostic* diagnostic = reversi_reader_diagnostic(reader);
    if (diagnostic != NULL) fputs(diagnostic->text, stderr);
    if (status != REVERSI_OK) break;

    status = reversi_print_report(&position, reversi_reader_title(reader), report, sizeof report, NULL);
    if (status == REVERSI_OK) fputs(report, stdout);
    advise(&position, reversi_reader_title(reader));
  }
  reversi_reader_destroy(reader);

  printf("\n*** END OF PROCESSING ***\n\n");
  if (status == REVERSI_END_OF_INPUT) return 0;
  fprintf(stderr, "advisor: %s\n", reversi_status_text(status));
  return 1;
}
