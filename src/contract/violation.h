#pragma once

#include <cstdio>

namespace reversi {

enum class ContractKind { kPrecondition, kPostcondition };

/// A broken contract. The strings are literals, so they outlive any handler.
struct Violation {
  ContractKind kind;
  const char* function;
  const char* condition;
  const char* file;
  int line;
};

struct ViolationHandler {
  void (*function)(const Violation&, void* context) = nullptr;
  void* context = nullptr;
};

/// Installs `handler` for the whole process and returns the one it replaces. Safe from any thread.
ViolationHandler set_violation_handler(ViolationHandler handler);

/// Writes the kind, function, condition, file and line as one line.
void log_violation(const Violation& violation, std::FILE* stream);

/// Tells the handler and, in a debug build, stderr.
[[gnu::cold]] void report_violation(ContractKind kind, const char* function, const char* condition, const char* file,
                                    int line);

}  // namespace reversi
