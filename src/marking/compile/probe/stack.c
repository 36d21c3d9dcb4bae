/* Linked with --wrap=main where a hard limit keeps the stack small: main then runs on a thread with a stack of its own.
 */

#include <pthread.h>
#include <stdlib.h>

int __real_main(int argc, char** argv);

static int argument_count;

static void* run_main(void* arguments) { exit(__real_main(argument_count, arguments)); }

int __wrap_main(int argc, char** argv) {
  pthread_attr_t attributes;
  pthread_t thread;
  argument_count = argc;
  if (pthread_attr_init(&attributes) != 0 || pthread_attr_setstacksize(&attributes, PROBE_STACK_BYTES) != 0 ||
      pthread_create(&thread, &attributes, run_main, argv) != 0) {
    return __real_main(argc, argv);
  }
  return pthread_join(thread, NULL);
}
