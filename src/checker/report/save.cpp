#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <filesystem>

#include "checker/report/report.h"
#include "core/printing/glyph.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/launch/scratch.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

/// "./class/ada/reversi" becomes "class-ada-reversi-": in a class, the last part alone is often the same for all.
std::string file_name_for(std::string_view program) {
  constexpr std::size_t kMostBytes = 120;
  std::string name;
  for (std::string_view rest = program; !rest.empty(); rest.remove_prefix(first_glyph(rest).bytes)) {
    const Glyph glyph = first_glyph(rest);
    if (rest.size() > kMostBytes) continue;
    const bool is_plain = std::isalnum(static_cast<unsigned char>(rest[0])) != 0 || rest[0] == '_';
    if (!glyph.escaped && (is_plain || glyph.bytes > 1)) {
      name += rest.substr(0, glyph.bytes);
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  return name.empty() || name.back() == '-' ? name : name + '-';
}

bool exists(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0;
}

/// A file that already holds these bytes serves as it is. Any other is someone's work.
bool is_taken(const std::string& path, const std::string& bytes) {
  const bool can_be_read = is_plain_file(path) && access(path.c_str(), R_OK) == 0;
  return can_be_read ? read_file(path) != bytes : exists(path);
}

void write_if_new(const std::string& path, const std::string& bytes) {
  if (exists(path)) return;
  // Claiming the name first keeps two runs at once from writing over each other.
  if (!Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)).is_open()) {
    throw system_failure("create", path);
  }
  write_file(path, bytes);
}

}  // namespace

void save_reproducers(std::span<Row> rows, const std::string& folder) {
  for (Row& row : rows) {
    if (!row.reproducer) continue;
    const std::string& input = row.reproducer->input;
    const std::string& expected = row.reproducer->expected;
    const std::string stem = (std::filesystem::path(folder) / file_name_for(row.program)).string() + "failure";
    std::string path = stem;
    for (int number = 2; is_taken(path + "_in", input) || is_taken(path + "_out", expected); ++number) {
      path = formatted("{}-{}", stem, number);
    }
    write_if_new(path + "_in", input);
    write_if_new(path + "_out", expected);
    row.notes.push_back(formatted("saved {0}_in and {0}_out", visible(path)));
  }
}

void prepare_to_save(const std::string& folder) {
  make_folder(folder);
  // Only a write can tell: permissions say nothing to root, or of a folder that is no disk's.
  std::string name = folder + "/.reversi-XXXXXX";
  if (!Descriptor(mkstemp(name.data())).is_open()) throw system_failure("write in", folder);
  unlink(name.c_str());
}

}  // namespace reversi::checker
