#pragma once

// A solution built with the probe in probe/.

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "marking/compile/interface.h"

namespace reversi::marking {

/// The parts of the probe that are the same for every submission. Each is built when it is first asked for, and throws
/// Failure if it cannot be. Safe from any thread.
class ProbeParts {
 public:
  explicit ProbeParts(const Compiler& compiler) : compiler_(compiler) {}

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }

  /// The bytes of an object file.
  [[nodiscard]] const std::string& support() const;

  /// The probe's own source, which decides much of what is observed.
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
    kWatching,  ///< With the sanitizers, if the compiler has them.
    kTrapping,  ///< With the bounds checks of a compiler that has no sanitizers.
    kCounting,  ///< For splices that make a switch of edits.
  };

  Harness(const ProbeParts& parts, const Sources& sources, const Interface& interface, Purpose purpose,
          const std::vector<Splice>& splices = {});

  /// The compiler's messages if it does not build.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  [[nodiscard]] const BuildDirectory& directory() const { return *directory_; }

  /// A run of the probe in `folder`. `more` is empty for jobs on stdin.
  [[nodiscard]] Launch launch(Build build, std::vector<std::string> more, const ScratchFolder& folder,
                              bool names_lines) const;

 private:
  Executable driver_;
  std::unique_ptr<BuildDirectory> directory_;
  std::string trouble_;
};

}  // namespace reversi::marking
