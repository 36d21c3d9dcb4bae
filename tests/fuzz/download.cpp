// Any download, as a zip or as lines of paths, gives pages of distinct names and sources that stay in their folder.

#include <set>
#include <sstream>

#include "fuzz/fuzz.h"
#include "gradebook/gradescope/fitness.h"
#include "gradebook/page_names.h"
#include "intake/old_roster.h"
#include "intake/unzip.h"
#include "intake/work.h"
#include "io/ascii.h"

using namespace reversi::gradebook;
using namespace reversi::intake;
using reversi::test::require;

namespace {

/// Each file holds the whole input, which thus serves as source and as Gradescope's list too.
Entries entries_from(const std::string& input) try {
  return list_zip_bytes(input, kStudentLimits);
} catch (const Unreadable&) {
  Entries entries;
  std::istringstream lines(input);
  for (std::string path; std::getline(lines, path) && entries.size() < 20;) {
    const bool is_listable = !path.empty() && !is_clutter(path) && ('/' + path + '/').find("//") == std::string::npos;
    const Entry::Kind kind =
        ('/' + path + '/').find("/../") == std::string::npos ? Entry::Kind::kFile : Entry::Kind::kUnsafe;
    if (is_listable) entries.push_back({path, kind, input.size(), [input] { return input; }});
  }
  entries.push_back({"submission_metadata.yml", Entry::Kind::kFile, input.size(), [input] { return input; }});
  return entries;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(reversi::test::as_text(data, size));
  (void)why_unfit_for_gradescope(input);
  const Owners roster = make_roster(entries_from(input));
  std::vector<Student> students;
  for (const Owner& owner : roster.students) students.emplace_back().name = owner.name;
  std::set<std::string> pages;
  for (const std::string& name : page_names(students)) {
    require(!name.empty() && name.size() < 200 && name.find_first_of("/\\.\n") == std::string::npos,
            "a page's name is safe");
    require(pages.insert(reversi::in_lower_case(name)).second, "no two pages share a name");
  }
  for (const Owner& student : roster.students) {
    const Work work = read_work(student.files);
    require(work.files.empty() != work.refusal.empty(), "there are files or there is a reason");
    require(work.refusal.find('\x1b') == std::string::npos, "a reason is escaped");
    for (const auto& file : work.files) {
      require(!file.name.starts_with('/') && ('/' + file.name + '/').find("/../") == std::string::npos,
              "a source stays inside");
    }
  }
  return 0;
}
