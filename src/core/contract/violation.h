#pragma once

#include <reversi/reversi.h>

#include <cstdio>
#include <initializer_list>

namespace reversi {

using Violation = reversi_violation;

struct ViolationHandler {
  reversi_violation_handler function = nullptr;
  void* context = nullptr;
};

/// Installs `handler` for the whole process and returns the one it replaces. Safe from any thread.
ViolationHandler set_violation_handler(ViolationHandler handler);

/// Returns text such as "row = 8, board->nRows = 8" while this thread is reporting that violation, and otherwise "".
[[nodiscard]] const char* values_of(const Violation& violation);

/// Writes the file, line, kind, function, condition and values as one line.
void log_violation(const Violation& violation, std::FILE* stream);

/// Tells the handler and stderr. A release build writes only its first violation there, and none if it has a handler,
/// unless REVERSI_LOG_VIOLATIONS asks for all or none.
/// `names` has a name for each of the `values`, with commas between them.
void report_violation(const Violation& violation, const char* names, std::initializer_list<double> values);

/// The macros of contract.h call this. It keeps the conversions out of the function that is checked.
template <class... Numbers>
[[gnu::cold, gnu::noinline]] void report_broken(const Violation& violation, const char* names, Numbers... values) {
  report_violation(violation, names, {static_cast<double>(values)...});
}

}  // namespace reversi
