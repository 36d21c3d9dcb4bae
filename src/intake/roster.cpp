#include "intake/old_roster.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "intake/attempts.h"
#include "intake/submitters.h"
#include "io/ascii.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

constexpr std::string_view kGradescopeList = "submission_metadata.yml";
constexpr std::uint64_t kLargestGradescopeList = 128 * kMegabyte;
constexpr int kDeepestWrapper = 8;

/// A name in a folder. A file is its own one entry; a folder's entries are relative to it.
struct Item {
  std::string name;
  bool is_folder = false;
  Entries entries;
  std::optional<Label> label;

  [[nodiscard]] bool holds_program() const {
    return std::any_of(entries.begin(), entries.end(), [](const Entry& entry) { return may_be_program(entry.path); });
  }
};

/// hw_2025_10_alice.c and hw_2025_10_bob.c look like Canvas's names, but no two of its files share an upload's number.
/// So does board_8_8_in.txt, but then all the programs are named otherwise.
void doubt_canvas(std::vector<Item>& items) {
  const auto is_canvas = [](const Item& item) { return item.label && item.label->platform == Platform::kCanvas; };
  std::set<std::pair<std::string, std::uint64_t>> seen;
  const auto repeats = [&](const Item& item) {
    return is_canvas(item) && !item.is_folder && file_type(item.name) == FileType::kC &&
           !seen.emplace(item.label->student + '/' + item.label->id, item.label->attempt).second;
  };
  const auto any = [&items](const auto& test) { return std::any_of(items.begin(), items.end(), test); };
  const bool has_program = any([&](const Item& item) { return is_canvas(item) && item.holds_program(); });
  if (has_program ? !any(repeats) : !any([](const Item& item) { return item.holds_program(); })) return;
  for (Item& item : items) {
    if (is_canvas(item)) item.label.reset();
  }
}

std::vector<Item> items_in(Entries entries) {
  std::map<std::pair<std::string, bool>, Entries> groups;
  for (Entry& entry : entries) {
    const std::size_t slash = entry.path.find('/');
    const bool is_below = slash != std::string::npos;
    Entries& group = groups[{entry.path.substr(0, slash), is_below || entry.kind == Entry::Kind::kFolder}];
    if (is_below) entry.path.erase(0, slash + 1);
    if (is_below || entry.kind != Entry::Kind::kFolder) group.push_back(std::move(entry));
  }
  std::vector<Item> items;
  items.reserve(groups.size());
  for (auto& [key, group] : groups) items.push_back({key.first, key.second, std::move(group), read_label(key.first)});
  doubt_canvas(items);
  return items;
}

/// Whether a folder without a label holds students and is not one. That takes less proof if it has no sibling.
bool is_wrapper(const Item& folder, bool is_alone, int depth) {
  if (!folder.is_folder || folder.label || folder.name == ".." || depth >= kDeepestWrapper) return false;
  const std::vector<Item> items = items_in(folder.entries);
  std::set<std::string> owners;
  int folders = 0;
  int files = 0;
  bool is_project = false;
  for (const Item& item : items) {
    const std::string name = in_lower_case(item.name);
    if (item.label && item.label->platform != Platform::kGradescope)
      owners.insert(item.label->student + item.label->id);
    if (item.name == kGradescopeList || (item.label && is_alone)) return true;
    if (item.holds_program()) ++(item.is_folder ? folders : files);
    is_project = is_project || name == "reversi.c" || name == "main.c" || name == "makefile" || name == "src";
  }
  if (owners.size() > 1) return true;
  if (!is_alone) return false;
  if (items.size() == 1) return is_wrapper(items[0], true, depth + 1);
  return folders > 2 || (folders + files > 1 && !is_project);
}

class RosterMaker {
 public:
  void add_folder(Entries entries, const std::string& prefix, int depth) {
    std::vector<Item> items = items_in(std::move(entries));
    const auto count = [&items](const auto& test) { return std::count_if(items.begin(), items.end(), test); };
    const auto labelled = count([](const Item& item) { return item.label.has_value(); });
    const auto unlabelled = count([](const Item& item) { return !item.label && item.holds_program(); });
    const bool is_platforms = labelled > 0 && labelled >= unlabelled;
    const bool has_one_candidate =
        count([](const Item& item) { return item.is_folder || item.label || item.holds_program(); }) == 1;
    std::set<std::string> stems;
    for (const Item& item : items) {
      if (!item.is_folder && item.holds_program()) stems.emplace(without_extension(item.name));
    }
    for (Item& item : items) {
      const std::string stem(without_extension(item.name));
      if (item.label) {
        add_labelled(std::move(item));
      } else if (is_wrapper(item, has_one_candidate, depth)) {
        add_folder(std::move(item.entries), prefix + item.name + '/', depth + 1);
      } else if (item.is_folder && item.name != ".." && (!is_platforms || item.holds_program())) {
        add_plain(item.name, std::move(item.entries));
      } else if (!item.is_folder && !is_platforms && stems.contains(stem)) {
        add_plain(stem, std::move(item.entries));
      } else {
        add_unowned(item, prefix);
      }
    }
  }

  Owners finish() {
    // Someone whose folder is missing still gets a row.
    for (const auto& listed : submitters_) {
      if (const auto label = read_label(listed.first)) add_labelled({listed.first, true, {}, label});
    }
    for (auto& owner : uploads_) add_student(latest_attempt(std::move(owner.second)));
    if (roster_.platform == Platform::kBrightspace) {
      std::erase_if(roster_.strays, [](const std::string& path) { return last_name(path) == "index.html"; });
    }
    std::stable_sort(roster_.students.begin(), roster_.students.end(),
                     [](const Owner& a, const Owner& b) { return in_lower_case(a.name) < in_lower_case(b.name); });
    return std::move(roster_);
  }

 private:
  void add_labelled(Item item) {
    if (!item.label) return;
    const Label& label = *item.label;
    roster_.platform = label.platform;
    if (!item.is_folder && !label.file.empty()) {
      for (Entry& entry : item.entries) entry.path = label.file;
    }
    uploads_[{label.platform, label.student, label.id}].push_back({label, std::move(item.entries), item.name});
  }

  void add_plain(const std::string& name, Entries entries) {
    Label label;
    label.student = name;
    uploads_[{Platform::kNone, name, ""}].push_back({label, std::move(entries), name});
  }

  void add_unowned(const Item& item, const std::string& prefix) {
    for (const Entry& entry : item.entries) {
      if (item.name == kGradescopeList && !item.is_folder && entry.kind == Entry::Kind::kFile) {
        read_gradescope_list(entry);
      } else if (entry.kind != Entry::Kind::kFolder) {
        roster_.strays.push_back(prefix + (item.is_folder ? item.name + '/' : "") + entry.path);
      }
    }
  }

  void read_gradescope_list(const Entry& entry) try {
    if (entry.size > kLargestGradescopeList)
      throw Unreadable(formatted("is over {} MB", kLargestGradescopeList / kMegabyte));
    submitters_.merge(read_submitters(entry.read()));
  } catch (const Unreadable& problem) {
    roster_.warnings.push_back(
        formatted("{} {}, so students are named by their folders", kGradescopeList, problem.what()));
  }

  /// Each member of a group gets a row.
  void add_student(Owner student) {
    std::erase_if(student.files, [](const Entry& entry) { return entry.kind == Entry::Kind::kFolder; });
    const auto group = submitters_.find(student.name);
    if (group == submitters_.end()) return roster_.students.push_back(std::move(student));
    for (const Submitter& member : group->second) {
      Owner& added = roster_.students.emplace_back(student);
      if (!member.name.empty()) added.name = member.name;
      added.id = member.id;
    }
  }

  Owners roster_;
  std::map<std::tuple<Platform, std::string, std::string>, std::vector<Upload>> uploads_;
  Submitters submitters_;
};

}  // namespace

Owners make_roster(Entries download) {
  RosterMaker maker;
  maker.add_folder(std::move(download), "", 0);
  return maker.finish();
}

}  // namespace reversi::intake
