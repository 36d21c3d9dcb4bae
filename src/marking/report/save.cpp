#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <unordered_set>

#include "io/failure.h"
#include "io/files.h"
#include "io/format.h"
#include "launch/scratch.h"
#include "marking/report/report.h"
#include "printing/glyph.h"

namespace reversi::check {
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

}  // namespace

void save_reproducers(std::span<Row> rows, const std::string& folder) {
  std::unordered_set<std::string> taken;
  for (Row& row : rows) {
    if (!row.reproducer) continue;
    const std::string stem = (std::filesystem::path(folder) / file_name_for(row.program)).string() + "failure";
    std::string path = stem;
    for (int number = 2; !taken.insert(path).second; ++number) path = formatted("{}-{}", stem, number);
    for (const auto& [ending, bytes] :
         {std::pair{"_in", &row.reproducer->input}, {"_out", &row.reproducer->expected}}) {
      // On stderr, since a table of many programs shows no notes.
      if (access((path + ending).c_str(), F_OK) == 0)
        print_err("reversi: warning: replaced {}\n", visible(path + ending));
      write_file(path + ending, *bytes);
    }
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

}  // namespace reversi::check
