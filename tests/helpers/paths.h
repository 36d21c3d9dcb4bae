#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reversi::test {

/// The program of the build under test.
[[nodiscard]] std::string program_path();

/// A path in the checkout, such as "test_data/test_in".
[[nodiscard]] std::string source_path(const std::string& relative);

/// The bytes of a file in test_data.
[[nodiscard]] std::string test_data(const std::string& name);

/// The bytes of a file in tests/fixtures, which holds what is odd or meant to fail.
[[nodiscard]] std::string fixture(const std::string& name);

/// The path of a file in REVERSI_DATA_DIR, if that is set. Without it a test skips, saying kNoPublicData.
[[nodiscard]] std::optional<std::string> public_data_path(const std::string& name);
inline constexpr const char* kNoPublicData = "skipped: REVERSI_DATA_DIR does not name the folder of public data";

/// A new folder, removed with all that it holds.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string path(const std::string& name) const { return path_ + "/" + name; }

  /// Writes a file, with any folders in its name, and returns its path.
  std::string write(const std::string& name, std::string_view bytes) const;

 private:
  std::string path_;
};

}  // namespace reversi::test
