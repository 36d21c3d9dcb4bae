#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/judge/options.h"
#include "checker/judge/test_case.h"
#include "support/launch/sandbox.h"
#include "marking/diagnosis/facts.h"

namespace reversi::check {

struct GatherOptions {
  std::vector<TestCase> tests;  ///< For the whole program. None means the built-in suite.
  MarkOptions marking;
  SandboxMode sandbox = SandboxMode::kOn;
  std::vector<std::string> secrets;  ///< Paths that a sandbox must hide.
};

/// Compiles, runs and probes submissions. Call prepare_to_run_programs() first.
class Gatherer {
 public:
  /// Throws Failure without a compiler, or without a sandbox that is demanded. Warns on stderr if kAuto finds none.
  explicit Gatherer(GatherOptions options);
  ~Gatherer();

  /// Safe from any thread. Throws Interrupted, or Failure when the machine runs out of processes, disk or memory;
  /// nothing that a submission holds makes it throw.
  [[nodiscard]] Facts gather(const Submission& submission) const;

  /// Differs whenever facts could: with the release, the probes, the built-in suite, the compiler and the options.
  [[nodiscard]] std::string fingerprint() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace reversi::check
