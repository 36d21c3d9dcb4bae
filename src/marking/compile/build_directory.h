#pragma once

#include <string>
#include <vector>

#include "marking/compile/compiler.h"
#include "marking/compile/sources.h"
#include "support/launch/launch.h"

namespace reversi::marking {

/// A copy of a submission in a scratch folder, and the programs built from it. The compiler and the sources must
/// outlive it.
class BuildDirectory {
 public:
  /// The copy has the splices in it, and `appendix` at the end of its first unit.
  BuildDirectory(const Compiler& compiler, const Sources& sources, std::vector<Splice> splices = {},
                 const std::string& appendix = "");

  /// Writes a file of ours beside the submission's, and gives its path.
  std::string add(const std::string& name, std::string_view bytes) const;

  /// Compiles and links the submission as the program `name`. `more` holds flags and further files.
  [[nodiscard]] Compilation build(const std::string& name, Build build, std::vector<std::string> more = {}) const;

  /// The same for a shared library.
  [[nodiscard]] Compilation build_library(const std::string& name, Build build, std::vector<std::string> more) const;

  [[nodiscard]] std::vector<Remark> warnings() const;
  [[nodiscard]] Executable executable(const std::string& name) const;
  [[nodiscard]] const ScratchFolder& folder() const { return folder_; }

  /// The folder that holds the submission's files.
  [[nodiscard]] std::string root() const { return folder_.path("source"); }

  /// The text without any of our paths.
  [[nodiscard]] std::string cleaned(std::string_view text) const;

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }

 private:
  [[nodiscard]] Compilation compile(const std::string& name, Build build, const std::vector<std::string>& more) const;

  const Compiler& compiler_;
  const Sources& sources_;
  ScratchFolder folder_;
  std::vector<std::string> flags_;
};

[[nodiscard]] inline const char* build_name(Build build) { return build == Build::kDebug ? "debug" : "release"; }

inline constexpr std::array kBuilds{Build::kDebug, Build::kRelease};

}  // namespace reversi::marking
