#include "core/contract/violation.h"

#include <pthread.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/contract/contract.h"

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

struct Report {
  const Violation* violation;
  std::array<char, 256> values{};
};

/// The report that this thread is making. There is an earlier one while a handler itself breaks a contract.
thread_local const Report* current_report = nullptr;

void write_values(const char* names, std::initializer_list<double> values, Report& report) {
  for (const double value : values) {
    // Each name but the first starts with the comma and the space that separate it from the one before.
    const int length = 1 + static_cast<int>(std::strcspn(names + 1, ","));
    const std::size_t used = std::strlen(report.values.data());
    std::snprintf(&report.values[used], report.values.size() - used, "%.*s = %.15g", length, names, value);
    names += length;
  }
}

std::atomic<bool> has_logged_unasked = false;

/// A fallback must not pass unnoticed, nor flood stderr from a loop. So if nobody has asked, only the first is shown.
bool should_log(bool has_handler) {
  if (kContractsAbort) return true;
  const char* const setting = std::getenv("REVERSI_LOG_VIOLATIONS");
  if (setting != nullptr && *setting != '\0') return std::strcmp(setting, "0") != 0;
  return !has_handler && !has_logged_unasked.exchange(true);
}

}  // namespace

ViolationHandler set_violation_handler(ViolationHandler handler) {
  pthread_mutex_lock(&handler_lock);
  std::swap(handler, installed_handler);
  pthread_mutex_unlock(&handler_lock);
  return handler;
}

const char* values_of(const Violation& violation) {
  return current_report != nullptr && current_report->violation == &violation ? current_report->values.data() : "";
}

void log_violation(const Violation& violation, std::FILE* stream) {
  const char* const values = values_of(violation);
  std::fprintf(stream, "%s:%d: %s of %s violated: %s%s%s\n", violation.file, violation.line,
               violation.kind == REVERSI_PRECONDITION ? "precondition" : "postcondition", violation.function,
               violation.condition, *values != '\0' ? ", with " : "", values);
  // A debug build is about to abort.
  std::fflush(stream);
}

void report_violation(const Violation& violation, const char* names, std::initializer_list<double> values) {
  const int callers_errno = errno;
  Report report{&violation};
  write_values(names, values, report);
  const Report* const earlier_report = std::exchange(current_report, &report);

  // GSL is about to terminate without a word, and without flushing the answers already printed.
  if (kContractsAbort) std::fflush(stdout);
  const ViolationHandler handler = current_handler();
  if (should_log(handler.function != nullptr)) log_violation(violation, stderr);
  if (handler.function != nullptr && earlier_report == nullptr) handler.function(&violation, handler.context);

  current_report = earlier_report;
  errno = callers_errno;
}

}  // namespace reversi
