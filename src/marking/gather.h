#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "checker/judge/options.h"
#include "checker/judge/test_case.h"
#include "marking/diagnosis/facts.h"
#include "support/launch/sandbox.h"

namespace reversi::marking {

struct GatherOptions {
  /// The whole program runs on these, or on the built-in suite if there are none.
  std::vector<checker::TestCase> tests;
  checker::JudgeOptions marking;
  SandboxMode sandbox = SandboxMode::kOn;
  std::vector<std::string> secrets;  ///< The sandbox must hide these paths.
};

/// Compiles, runs and probes submissions. Call prepare_to_run_programs() first.
class Gatherer {
 public:
  /// Throws Failure without a compiler, or without a sandbox that is demanded. Warns on stderr if kAuto finds none.
  explicit Gatherer(GatherOptions options);
  ~Gatherer();

  /// Any thread may call this. It throws Interrupted, or Failure when the machine runs out of processes, disk or
  /// memory. Nothing that a submission holds makes it throw.
  [[nodiscard]] Facts gather(const Submission& submission) const;

  using Load = std::function<Submission(std::size_t)>;
  using Take = std::function<void(std::size_t, const Submission&, const Facts&)>;

  /// Loads each submission, finds its facts and hands them over, on `jobs` threads. `check --source`, `mark` and
  /// Gradescope all use this. Identical work is tried once.
  void gather_each(std::size_t count, int jobs, const Load& load, const Take& take) const;

  /// Returns a text that changes whenever the facts could: with the release, the probe, the built-in suite, the
  /// compiler and the options.
  [[nodiscard]] std::string fingerprint() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace reversi::marking
