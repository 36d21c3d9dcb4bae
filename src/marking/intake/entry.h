#pragma once

// Folders and archives alike are lists of entries. Nothing is ever unpacked onto the disk.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "marking/intake/submission.h"
#include "support/io/failure.h"

namespace reversi::marking::intake {

inline constexpr std::uint64_t kMebibyte = 1 << 20;

/// The message continues a sentence that starts with the file's name, as "is locked with a password" does.
class Unreadable : public Failure {
 public:
  explicit Unreadable(const std::string& reason, std::string fingerprint = "")
      : Failure(reason), fingerprint_(std::move(fingerprint)) {}

  /// Returns the digest or the size of the file where one is known, which tells it from another of its name.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

 private:
  std::string fingerprint_;
};

/// Returns the bytes of a file, or throws Unreadable. Any thread may call it.
using Content = std::function<std::string()>;

/// An entry is a file or a folder. A readable archive, such as "work.zip", is listed as a folder.
struct Entry {
  std::string path;                         ///< It is relative, uses slashes, and does not end in one.
  Content read{};                           ///< A folder has none.
  bool is_include_only = false;             ///< The file counts only if one of the student's own files includes it.
  std::vector<std::string> former_names{};  ///< The file may have had one of these before a platform renamed it.
};

using Entries = std::vector<Entry>;

/// Reads the sources and the README among one student's entries. `known` holds what their names have already shown.
[[nodiscard]] Submission submission_of(Entries entries, Submission known = {});

/// Returns a reader that throws Unreadable with this reason.
[[nodiscard]] Content unreadable(const std::string& reason, const std::string& fingerprint = "");

/// Returns a text that changes with the contents of the file, even if they cannot be read as work.
[[nodiscard]] std::string fingerprint_of(const Entry& file);

/// This stands for a name that cannot be decoded. The file could hold anything, so its type is kArchive.
inline constexpr std::string_view kUnnamed = "(a file)";

/// The type of a file follows from its extension, in any letter case.
enum class FileType { kC, kCpp, kHeader, kArchive, kOther };
[[nodiscard]] FileType file_type(std::string_view path);

/// A file of this name is not read if it is larger than most_bytes_of(). It then gets the reader too_large().
[[nodiscard]] std::uint64_t most_bytes_of(std::string_view path);
[[nodiscard]] Content too_large(std::string_view path, std::uint64_t size);

/// Returns true for a C or C++ file, and for an unreadable archive, which could hold one.
[[nodiscard]] bool is_program(const Entry& entry);
[[nodiscard]] bool holds_program(const Entries& entries);

/// Returns true for names such as "__MACOSX" and ".git", which systems and tools leave in folders.
[[nodiscard]] bool is_junk_name(std::string_view name);

/// Returns true if the name of the file, or of a folder around it, starts with a dot.
[[nodiscard]] bool is_hidden(const std::string& path);

[[nodiscard]] std::string_view base_name(std::string_view path);
[[nodiscard]] std::string_view without_extension(std::string_view path);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// Lists the first few names, escaped by visible(), and says how many more there are.
[[nodiscard]] std::string some_of(const std::vector<std::string>& names);

}  // namespace reversi::marking::intake
