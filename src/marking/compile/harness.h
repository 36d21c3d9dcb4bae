#pragma once

// A harness is a solution built with the probe, which is the test driver in probe/.

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "marking/compile/interface.h"

namespace reversi::marking {

/// This holds the part of the probe that is linked into every submission. It is built when it is first asked for, and
/// throws Failure if it cannot be. Any thread may use it.
class ProbeParts {
 public:
  explicit ProbeParts(const Compiler& compiler) : compiler_(compiler) {}

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }

  /// Returns the bytes of its object file.
  [[nodiscard]] const std::string& support() const;

  /// Returns the probe's own source, which decides much of what is observed.
  [[nodiscard]] static std::string source();

 private:
  const Compiler& compiler_;
  mutable std::mutex mutex_;
  mutable std::string support_;
};

/// The parts and the sources must outlive it.
class Harness {
 public:
  enum class Purpose {
    kWatching,  ///< It is built with the sanitizers, if the compiler has them.
    kTrapping,  ///< It is built with the bounds checks of a compiler that has no sanitizers.
    kCounting,  ///< It is built with the splices of switch.h, and counts how many calls each edit gets right.
  };

  Harness(const ProbeParts& parts, const Sources& sources, const Interface& interface, Purpose purpose,
          const std::vector<Splice>& splices = {});

  /// Returns the compiler's messages if the harness did not build, or else nothing.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  [[nodiscard]] const BuildDirectory& directory() const { return *directory_; }

  /// Describes a run of the probe in `folder`. If `more` is empty, the probe reads its jobs from stdin.
  [[nodiscard]] Launch launch(Build build, std::vector<std::string> more, const ScratchFolder& folder,
                              bool names_lines) const;

 private:
  Executable driver_;
  std::unique_ptr<BuildDirectory> directory_;
  std::string trouble_;
};

}  // namespace reversi::marking
