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
  std::vector<checker::TestCase> tests;  ///< For the whole program. None means the built-in suite.
  checker::JudgeOptions marking;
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

  using Load = std::function<Submission(std::size_t)>;
  using Take = std::function<void(std::size_t, const Submission&, const Facts&)>;

  /// The one walk, for `check --source`, `mark` and Gradescope alike: loads each submission, finds its facts and hands
  /// them over, on `jobs` threads. Identical work is tried once.
  void gather_each(std::size_t count, int jobs, const Load& load, const Take& take) const;

  /// Differs whenever facts could: with the release, the probes, the built-in suite, the compiler and the options.
  [[nodiscard]] std::string fingerprint() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace reversi::marking
