#pragma once

#include <string>
#include <vector>

#include "marking/compile/compiler.h"
#include "marking/compile/sources.h"
#include "support/launch/launch.h"

namespace reversi::marking {

/// This holds a copy of a submission in a scratch folder, and the programs built from it. The compiler and the sources
/// must outlive it.
class BuildDirectory {
 public:
  /// The copy has the splices in it, and `appendix` at the end of its first unit.
  BuildDirectory(const Compiler& compiler, const Sources& sources, std::vector<Splice> splices = {},
                 const std::string& appendix = "");

  /// Writes a file of ours beside the submission's, and gives its path.
  std::string add(const std::string& name, std::string_view bytes) const;

  /// Builds the submission as a program, with and without NDEBUG. `more` holds flags and further files.
  [[nodiscard]] Compilation build_program(std::vector<std::string> more = {});

  /// Does the same for a source that is unlikely to build, which then costs one run of the compiler and not two.
  [[nodiscard]] Compilation build_doubtful_program(std::vector<std::string> more);

  /// Builds it as a shared library instead.
  [[nodiscard]] Compilation build_library(std::vector<std::string> more);

  /// Returns what was built. Its settings choose the build, since one file may hold both.
  [[nodiscard]] Executable executable(Build build) const;

  /// True if the build was asked for warnings and gave none. It finds fewer than warnings() does, but at no cost.
  [[nodiscard]] bool built_silently() const { return built_silently_; }

  /// Runs the compiler once more, for its warnings alone.
  [[nodiscard]] std::vector<Remark> warnings() const;
  [[nodiscard]] const ScratchFolder& folder() const { return folder_; }

  /// Returns the folder that holds the submission's files.
  [[nodiscard]] std::string root() const { return folder_.path("source"); }

  /// Returns the text without any of our paths.
  [[nodiscard]] std::string cleaned(std::string_view text) const;

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }

 private:
  [[nodiscard]] Compilation compile_both(const std::vector<std::string>& more);
  [[nodiscard]] Compilation compile_each(const std::vector<std::string>& more) const;
  [[nodiscard]] Compilation compile(Build build, const std::vector<std::string>& more) const;

  const Compiler& compiler_;
  const Sources& sources_;
  ScratchFolder folder_;
  std::vector<std::string> flags_;
  bool has_one_file_ = false;  ///< The debug build serves for NDEBUG too.
  bool built_silently_ = false;
};

inline constexpr std::array kBuilds{Build::kDebug, Build::kRelease};

}  // namespace reversi::marking
