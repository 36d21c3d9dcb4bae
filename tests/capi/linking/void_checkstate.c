/* A program with no header that keeps checkstate as the assignment's prose declares it, with no result. */

#include <stdio.h>

int computeBestMove(void);

static int calls = 0;

/* On most machines the 0 from fflush is left where a caller would look for a result. */
void checkstate(const void* board) {
  calls += board != NULL;
  fflush(stderr);
}

int main(void) {
  while (computeBestMove()) {
    printf("================================================================================\n\n");
  }
  printf("\n*** END OF PROCESSING ***\n\n");
  if (calls > 0) fputs("checkstate was called\n", stderr);
  return 0;
}
