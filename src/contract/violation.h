#pragma once

#include <reversi/reversi.h>

#include <cstdio>

namespace reversi {

using Violation = reversi_violation;

struct ViolationHandler {
  reversi_violation_handler function = nullptr;
  void* context = nullptr;
};

/// Installs `handler` for the whole process and returns the one it replaces. Safe from any thread.
ViolationHandler set_violation_handler(ViolationHandler handler);

/// Writes the kind, function, condition, file and line as one line.
void log_violation(const Violation& violation, std::FILE* stream);

/// Tells the handler and, in a debug build, stderr.
[[gnu::cold]] void report_violation(reversi_contract_kind kind, const char* function, const char* condition,
                                    const char* file, int line);

}  // namespace reversi
