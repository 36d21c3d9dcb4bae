#pragma once

// Folders and archives alike are lists of entries. Nothing is ever unpacked onto the disk.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/submission.h"
#include "support/io/failure.h"

namespace reversi::marking::intake {

inline constexpr std::uint64_t kMebibyte = 1 << 20;

/// Its message goes on from a file's name: "is locked with a password".
class Unreadable : public Failure {
 public:
  using Failure::Failure;
};

/// Throws Unreadable. Safe from any thread.
using Content = std::function<std::string()>;

/// An archive that could be read is a folder, such as "work.zip". One that could not is a file that says why.
struct Entry {
  std::string path;                         ///< Relative, with slashes, and none at its end.
  Content read{};                           ///< Empty for a folder.
  bool is_include_only = false;             ///< It counts only if the student's own files include it.
  std::vector<std::string> former_names{};  ///< What it may have been called before a platform renamed it.
};

using Entries = std::vector<Entry>;

/// Reads what matters among one student's entries. `known` is what has been found out from their names.
[[nodiscard]] Submission submission_of(Entries entries, Submission known = {});

[[nodiscard]] Content unreadable(const std::string& reason);

/// Stands for a name that an archive cannot give. Since anything may lie behind it, its type is kArchive.
inline constexpr std::string_view kUnnamed = "(a file)";

/// What a file is, by its name in any letter case.
enum class FileType { kC, kCpp, kHeader, kArchive, kOther };
[[nodiscard]] FileType file_type(std::string_view path);

/// The size beyond which a file of this name is not read.
[[nodiscard]] std::uint64_t most_bytes_of(std::string_view path);
[[nodiscard]] Content too_large(std::string_view path);

/// Whether this could be someone's program, or hold one that could not be read.
[[nodiscard]] bool is_program(const Entry& entry);
[[nodiscard]] bool holds_program(const Entries& entries);

/// Whether a name is one that systems and tools leave in folders.
[[nodiscard]] bool is_junk_name(std::string_view name);

[[nodiscard]] std::string_view base_name(std::string_view path);
[[nodiscard]] std::string_view without_extension(std::string_view path);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// A few of the names, made visible(), and the number of the rest.
[[nodiscard]] std::string some_of(const std::vector<std::string>& names);

}  // namespace reversi::marking::intake
