#pragma once

// What one student handed in, read into memory. The same files give the same value, however they were packed.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::marking::intake {

struct SourceFile {
  std::string name;  ///< Relative to the submission, with slashes and without "..". A folder can hold it.
  std::string text;  ///< UTF-16 has become UTF-8. Other bytes are as the student saved them.

  friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// The refusal, notes and doubts are clauses without a full stop, in which users' text is already visible().
struct Submission {
  static constexpr std::size_t kMostFiles = 200;
  static constexpr std::size_t kMostBytes = 4 << 20;

  /// C files, headers and whatever they include, by name. Several may define the same function.
  std::vector<SourceFile> files;
  /// If not empty, there are no files and the score is a person's to give: nothing was handed in that could be marked,
  /// or what to mark cannot be known.
  std::string refusal;
  std::vector<std::string> notes;   ///< What was chosen for the student, such as the latest attempt.
  std::vector<std::string> doubts;  ///< Why a person should look, though there may be files to mark.
  std::optional<SourceFile> readme;

  friend bool operator==(const Submission&, const Submission&) = default;
};

[[nodiscard]] bool is_c_name(std::string_view name);

/// One student's work: a C file with the headers that it includes, a folder, or an archive. What cannot be read is
/// refused, not thrown.
[[nodiscard]] Submission load_submission(const std::string& path);

}  // namespace reversi::marking::intake
