// Runs a fuzz target on each file of a folder, with any compiler.

#include <filesystem>

#include "fuzz/fuzz.h"
#include "support/io/files.h"
#include "support/text/format.h"

int main(int argc, char** argv) try {
  reversi::test::require(argc == 2, "the argument is a folder of inputs");
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    reversi::print_err("{}\n", entry.path().string());
    const std::string bytes = reversi::read_file(entry.path());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    ++count;
  }
  reversi::test::require(count > 0, "the folder holds inputs");
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
