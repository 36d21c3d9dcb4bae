// Any download, as an archive or as lines of paths, gives pages of distinct names and sources that stay in their
// folder.

#include <set>
#include <sstream>

#include "fuzz/fuzz.h"
#include "helpers/paths.h"
#include "marking/gradebook/gradescope/kit.h"
#include "marking/gradebook/names.h"
#include "marking/intake/roster.h"
#include "marking/intake/zip.h"
#include "support/io/failure.h"

using namespace reversi::marking::intake;
using reversi::test::require;

namespace {

/// Each file holds the whole input, which thus serves as source, as a student's archive and as Gradescope's list too.
std::string archive_from(const std::string& input) {
  if (input.starts_with("PK") || input.starts_with("7z") || input.starts_with("Rar!") || input.starts_with("\x1f\x8b"))
    return input;
  std::vector<FileToZip> files;
  if (input.find(":submitters") != std::string::npos) files.push_back({"submission_metadata.yml", input});
  std::istringstream lines(input);
  for (std::string path; std::getline(lines, path) && files.size() < 20;) files.push_back({"./" + path, input});
  return zip_of(files);
}

void require_sound(const Submission& work) {
  require(work.files.empty() != work.refusal.empty(), "there are files or there is a reason");
  require(work.refusal.find('\x1b') == std::string::npos, "a reason is escaped");
  for (const std::string& doubt : work.doubts) require(doubt.find('\x1b') == std::string::npos, "a doubt is escaped");
  std::set<std::string> names;
  for (const SourceFile& file : work.files) {
    require(!file.name.starts_with('/') && ('/' + file.name + '/').find("/../") == std::string::npos,
            "a source stays inside");
    require(names.insert(file.name).second, "no two sources share a name");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(reversi::test::as_text(data, size));
  (void)reversi::marking::gradebook::why_unfit_for_gradescope(input);
  static const reversi::test::TempDir folder;
  Roster roster;
  try {
    roster = read_roster({folder.write("class.zip", archive_from(input))});
  } catch (const reversi::Failure&) {
    return 0;
  }
  std::set<std::string> pages;
  std::set<std::string> taken;
  for (const Student& student : roster.students) {
    require_sound(student.submission());
    require(order_of(student).size() <= student.uploads.size(), "an upload has one place in the order");
    const std::string name = reversi::marking::gradebook::page_name(student.name, student.id, taken);
    require(!name.empty() && name.size() < 200 && name.find_first_of("/\\.\n") == std::string::npos,
            "a page's name is safe");
    require(pages.insert(reversi::marking::gradebook::folded(name)).second, "no two pages share a name");
  }
  return 0;
}
