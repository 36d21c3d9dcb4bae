#pragma once

#include <string>
#include <vector>

#include "launch/launch.h"
#include "marking/facts/compiler.h"
#include "marking/facts/sources.h"

namespace reversi::check {

/// A copy of a submission in a scratch folder, and the programs built from it. The compiler and the sources must
/// outlive it.
class Workshop {
 public:
  Workshop(const Compiler& compiler, const Sources& sources);

  /// Writes one of the submission's files anew.
  void replace(const std::string& name, std::string_view text) const;

  /// Writes a file of ours beside the submission's, and gives its path.
  std::string add(const std::string& name, std::string_view bytes) const;

  /// Compiles and links the submission as the program `name`. `more` holds flags and object files.
  [[nodiscard]] Compilation build(const std::string& name, Build build, const std::vector<std::string>& more) const;

  /// The messages for each file in turn.
  [[nodiscard]] std::string warnings() const;

  [[nodiscard]] Executable executable(const std::string& name, bool is_sanitized) const;

  /// The folder that holds the submission's files.
  [[nodiscard]] std::string root() const { return folder_.path("source"); }

  /// The text without any of our paths.
  [[nodiscard]] std::string cleaned(std::string_view text) const;

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }

 private:
  const Compiler& compiler_;
  const Sources& sources_;
  ScratchFolder folder_;
  std::vector<std::string> include_flags_;
};

}  // namespace reversi::check
