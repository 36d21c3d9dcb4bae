/* The assignment's program, moved onto the library: only its main is left.
 *
 *     cc legacy.c -Iinclude build/release/libreversi.a && ./a.out < test_data/test_in
 */

#include <reversi/skeleton.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  while (computeBestMove()) {
    printf("================================================================================\n");
    printf("\n");
  }
  printf("\n*** END OF PROCESSING ***\n\n");
  return EXIT_SUCCESS;
}
