#include "helpers/paths.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "support/io/failure.h"
#include "support/io/files.h"

namespace reversi::test {

std::string program_path() { return REVERSI_PROGRAM_PATH; }

std::string source_path(const std::string& relative) { return REVERSI_SOURCE_DIR "/" + relative; }

std::string test_data(const std::string& name) { return read_file(source_path("test_data/" + name)); }

std::string fixture(const std::string& name) { return read_file(source_path("tests/fixtures/" + name)); }

std::optional<std::string> public_data_path(const std::string& name) {
  const char* folder = std::getenv("REVERSI_DATA_DIR");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return std::string(folder) + "/" + name;
}

TempDir::TempDir() : path_(std::filesystem::temp_directory_path() / "reversi-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw system_failure("create", path_);
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempDir::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  write_file(path(name), bytes);
  return path(name);
}

}  // namespace reversi::test
