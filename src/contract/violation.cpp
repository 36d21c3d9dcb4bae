#include "contract/violation.h"

#include <pthread.h>

#include <utility>

#include "contract/contract.h"

namespace reversi {
namespace {

// std::mutex can throw, which would tie every C program to the C++ runtime.
pthread_mutex_t handler_lock = PTHREAD_MUTEX_INITIALIZER;
ViolationHandler installed_handler;

ViolationHandler current_handler() {
  pthread_mutex_lock(&handler_lock);
  const ViolationHandler handler = installed_handler;
  pthread_mutex_unlock(&handler_lock);
  return handler;
}

}  // namespace

ViolationHandler set_violation_handler(ViolationHandler handler) {
  pthread_mutex_lock(&handler_lock);
  std::swap(handler, installed_handler);
  pthread_mutex_unlock(&handler_lock);
  return handler;
}

void log_violation(const Violation& violation, std::FILE* stream) {
  std::fprintf(stream, "%s:%d: %s of %s violated: %s\n", violation.file, violation.line,
               violation.kind == REVERSI_PRECONDITION ? "precondition" : "postcondition", violation.function,
               violation.condition);
  // A debug build is about to abort.
  std::fflush(stream);
}

void report_violation(reversi_contract_kind kind, const char* function, const char* condition, const char* file,
                      int line) {
  const Violation violation{kind, function, condition, file, line};
  if constexpr (kContractsAbort) {
    // GSL is about to terminate without a word, and without flushing the answers already printed.
    std::fflush(stdout);
    log_violation(violation, stderr);
  }
  const ViolationHandler handler = current_handler();
  if (handler.function != nullptr) handler.function(&violation, handler.context);
}

}  // namespace reversi
