#include <filesystem>
#include <unordered_set>

#include "check/report/report.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/format.h"

namespace reversi::check {
namespace {

/// "./class/ada/reversi" becomes "class-ada-reversi": in a class, the last part alone is often the same for all.
std::string file_name_for(std::string_view program) {
  constexpr std::size_t kMostBytes = 120;
  std::string name;
  for (const char byte : program.substr(program.size() - std::min(program.size(), kMostBytes))) {
    if (std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_') {
      name += byte;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  return name.empty() || name.back() == '-' ? name : name + '-';
}

}  // namespace

void save_reproducers(std::span<Result> results, const std::string& folder) {
  std::unordered_set<std::string> taken;
  for (Result& result : results) {
    if (!result.reproducer) continue;
    const std::string stem = (std::filesystem::path(folder) / file_name_for(result.program)).string() + "failure";
    std::string path = stem;
    for (int number = 2; !taken.insert(path).second; ++number) path = formatted("{}-{}", stem, number);
    write_file(path + "_in", result.reproducer->input);
    write_file(path + "_out", result.reproducer->expected);
    result.notes.push_back(formatted("saved {0}_in and {0}_out", visible(path)));
  }
}

void make_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw system_failure("create", folder, error.value());
}

}  // namespace reversi::check
