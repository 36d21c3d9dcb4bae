#pragma once

// A submission holds one student's work in memory. The same files give the same value, however they were packed.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::marking::intake {

struct SourceFile {
  std::string name;  ///< It is a valid relative path, with slashes and without "..".
  std::string text;  ///< UTF-16 has become UTF-8. Other bytes are as the student saved them.

  friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// The refusal, notes and doubts are clauses without a full stop, in which users' text is already visible().
struct Submission {
  static constexpr std::size_t kMostFiles = 200;
  static constexpr std::size_t kMostBytes = 4 << 20;

  /// These are the C files, the headers and whatever they include, sorted by name. Several may define the same
  /// function.
  std::vector<SourceFile> files;
  /// This says why there are no files: nothing was handed in that could be marked, or what to mark cannot be known.
  /// A person then has to give the score.
  std::string refusal;
  std::vector<std::string> notes;   ///< These say what was chosen for the student, such as the latest attempt.
  std::vector<std::string> doubts;  ///< These say why a person should look, even if there are files to mark.
  std::optional<SourceFile> readme;
  /// These files read like a solution, but are not named as C files are. "reversi.txt" is one. The paths are raw bytes.
  std::vector<std::string> misnamed;

  friend bool operator==(const Submission&, const Submission&) = default;
};

[[nodiscard]] bool is_c_name(std::string_view name);

/// Returns a clause such as "reversi.c is empty" if every C file is blank, and otherwise an empty string.
[[nodiscard]] std::string why_empty(const std::vector<SourceFile>& files);

/// Reads one student's work: a C file with the headers that it includes, a folder, or an archive. It does not throw
/// Failure; if the work cannot be read, `refusal` says why.
[[nodiscard]] Submission load_submission(const std::string& path);

}  // namespace reversi::marking::intake
