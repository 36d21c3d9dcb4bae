// Says whose each file of a download is.

#include <algorithm>
#include <map>
#include <set>

#include "marking/intake/platforms/layout.h"
#include "marking/intake/text.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

/// A name in a folder. A file is its own one entry; a folder's entries are relative to it.
struct Item {
  std::string name;
  bool is_folder = false;
  Entries entries;
};

using Items = std::vector<Item>;

Items items_in(Entries entries) {
  std::map<std::pair<std::string, bool>, Entries> groups;
  for (Entry& entry : entries) {
    const std::size_t slash = entry.path.find('/');
    const bool is_below = slash != std::string::npos;
    Entries& group = groups[{entry.path.substr(0, slash), is_below || !entry.read}];
    if (is_below) entry.path.erase(0, slash + 1);
    if (is_below || entry.read) group.push_back(std::move(entry));
  }
  Items items;
  items.reserve(groups.size());
  for (auto& [key, group] : groups) items.push_back({key.first, key.second, std::move(group)});
  return items;
}

/// The names in a folder that could each be a student.
struct Candidates {
  explicit Candidates(const Item& folder) {
    if (!folder.is_folder) return;
    const Items items = items_in(folder.entries);
    for (const Item& item : items) {
      const std::string name = in_lower_case(item.name);
      is_project = is_project || name == "reversi.c" || name == "main.c" || name == "makefile" || name == "src";
      if (holds_program(item.entries) && !name.starts_with('.'))
        (item.is_folder ? folders : files).push_back(item.name);
    }
    // One student may keep a draft or a test beside the solution, but several whole programs are as good as folders.
    if (is_project || folders.size() + files.size() < 3) return;
    const std::size_t whole = std::count_if(
        items.begin(), items.end(), [](const Item& item) { return !item.is_folder && has_main(item.entries[0]); });
    if (folders.size() + whole < 3 || 2 * whole <= files.size()) return;
    folders.insert(folders.end(), files.begin(), files.end());
    files.clear();
  }

  [[nodiscard]] bool may_be_section() const { return !is_project && files.empty() && folders.size() > 1; }

  std::vector<std::string> folders;
  std::vector<std::string> files;
  bool is_project = false;
};

/// Whether a folder that has no sibling lies around the class, and is not its one student.
bool is_wrapper(const Item& folder) {
  const Candidates inside(folder);
  if (inside.folders.size() != 1 || !inside.files.empty()) {
    return inside.folders.size() > 2 || (inside.folders.size() + inside.files.size() > 1 && !inside.is_project);
  }
  const Items items = items_in(folder.entries);
  return std::any_of(items.begin(), items.end(),
                     [&](const Item& item) { return item.name == inside.folders[0] && is_wrapper(item); });
}

/// Most sections hold several students, whose names differ from section to section as "part1" and "part2" do not.
bool are_sections(const Items& items) {
  std::size_t folders = 0;
  std::size_t sections = 0;
  std::size_t students = 0;
  std::set<std::string> names;
  for (const Item& item : items) {
    const Candidates inside(item);
    folders +=
        holds_program(item.entries) && !inside.may_be_section() && (inside.folders.size() != 1 || inside.is_project)
            ? 1
            : 0;
    if (!inside.may_be_section()) continue;
    ++sections;
    students += inside.folders.size();
    names.insert(inside.folders.begin(), inside.folders.end());
  }
  return 2 * sections >= items.size() && sections > folders && 2 * names.size() > students;
}

class Sorter {
 public:
  Sorter(const DownloadLayout* layout, NameFilter is_known) : layout_(layout), is_known_(std::move(is_known)) {}

  void add_folder(Entries entries, const std::string& prefix) {
    Items plain;
    for (Item& item : items_in(std::move(entries))) {
      if (const std::optional<Label> label = label_of(item.name)) {
        add_labelled(std::move(item), *label, prefix);
      } else if (item.is_folder && holds_label(item.entries) && is_shallow(prefix)) {
        add_folder(std::move(item.entries), prefix + item.name + '/');
      } else if (is_someones(item)) {
        plain.push_back(std::move(item));
      } else {
        add_stray(std::move(item), prefix);
      }
    }
    const bool is_alone = plain.size() == 1 && layout_ == nullptr && is_wrapper(plain[0]);
    const bool has_sections = are_sections(plain);
    for (Item& item : plain) {
      const Candidates inside(item);
      const bool is_section = has_sections && !inside.is_project && inside.files.empty() && !inside.folders.empty();
      if ((is_alone || is_section || holds_known_student(item, inside)) && is_shallow(prefix)) {
        add_folder(std::move(item.entries), prefix + item.name + '/');
      } else {
        add_plain(std::move(item), inside, prefix);
      }
    }
  }

  Download finish() {
    Download download;
    std::multiset<std::string> names;
    for (const auto& [path, uploads] : plain_) names.insert(uploads.front().label.student);
    for (auto& [path, uploads] : plain_) {
      // Without an id, only their folders tell namesakes apart.
      if (names.count(uploads.front().label.student) > 1) uploads.front().label.student = path;
      download.students.push_back(std::move(uploads));
    }
    std::erase_if(strays_,
                  [this](const Entry& stray) { return plain_.contains(std::string(without_extension(stray.path))); });
    for (auto& [owner, uploads] : labelled_) download.students.push_back(std::move(uploads));
    download.strays = std::move(strays_);
    return download;
  }

 private:
  static bool is_shallow(const std::string& prefix) {
    return std::count(prefix.begin(), prefix.end(), '/') < kDeepestClass;
  }

  /// Names alone cannot tell late/Ann/reversi.c from Ann/work/reversi.c, but the class can.
  [[nodiscard]] bool holds_known_student(const Item& item, const Candidates& inside) const {
    if (!is_known_ || inside.is_project || is_known_(without_extension(item.name))) return false;
    const auto is_known = [this](const std::string& name) { return is_known_(without_extension(name)); };
    if (std::any_of(inside.folders.begin(), inside.folders.end(), is_known) ||
        std::any_of(inside.files.begin(), inside.files.end(), is_known))
      return true;
    if (inside.folders.size() != 1) return false;
    const Items items = items_in(item.entries);
    return std::any_of(items.begin(), items.end(), [&](const Item& inner) {
      return inner.name == inside.folders[0] && holds_known_student(inner, Candidates(inner));
    });
  }

  /// A hidden file, as an editor leaves beside a student's, can look like a loose label.
  [[nodiscard]] std::optional<Label> label_of(std::string_view name) const {
    if (layout_ == nullptr || (layout_->is_loose && name.starts_with('.'))) return std::nullopt;
    return layout_->read_label(name);
  }

  [[nodiscard]] bool holds_label(const Entries& entries) const {
    const bool has_no_program = !holds_program(entries);
    return std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) {
      const std::vector<std::string_view> names = split(entry.path, "/");
      const bool counts = layout_ != nullptr && (!layout_->is_loose || is_program(entry) || has_no_program);
      return counts && std::any_of(names.begin(), names.end(),
                                   [this](std::string_view name) { return label_of(name).has_value(); });
    });
  }

  /// Among folders for each student, one without a program is a student's too, unless it is hidden or was not named.
  [[nodiscard]] bool is_someones(const Item& item) const {
    if (holds_program(item.entries)) return true;
    const bool is_include_only = !item.entries.empty() && item.entries[0].is_include_only;
    return layout_ == nullptr && item.is_folder && !item.name.starts_with('.') && !is_include_only;
  }

  void add_labelled(Item item, const Label& label, const std::string& prefix) {
    for (Entry& entry : item.entries) {
      if (!label.file.empty()) entry.path = item.is_folder ? label.file + '/' + entry.path : label.file;
    }
    labelled_[{label.student, label.id}].push_back({item.name, label, std::move(item.entries), prefix});
  }

  void add_plain(Item item, const Candidates& inside, const std::string& prefix) {
    const bool is_named_whole = item.is_folder && file_type(item.name) != FileType::kArchive;
    Label label{is_named_whole ? item.name : std::string(without_extension(item.name)), ""};
    if (inside.may_be_section()) {
      label.doubt = formatted(
          "there are C files in each of {}; if those are students, name their folders and not the one around them",
          some_of(inside.folders));
    }
    if (!item.is_folder) {
      // The dot that starts a student's name does not hide their file.
      if (item.name.starts_with('.')) item.entries[0].path[0] = '_';
      // A loose file may include what lies beside it.
      for (const Entry& stray : strays_) {
        if (stray.path.starts_with(prefix))
          item.entries.push_back({stray.path.substr(prefix.size()), stray.read, true});
      }
    }
    plain_[prefix + label.student].push_back({item.name, label, std::move(item.entries)});
  }

  void add_stray(Item item, const std::string& prefix) {
    for (Entry& entry : item.entries) {
      entry.path.insert(0, item.is_folder ? prefix + item.name + '/' : prefix);
      if (entry.read && !item.name.starts_with('.')) strays_.push_back(std::move(entry));
    }
  }

  static constexpr int kDeepestClass = 8;

  const DownloadLayout* layout_;
  NameFilter is_known_;
  std::map<std::pair<std::string, std::string>, Uploads> labelled_;
  std::map<std::string, Uploads> plain_;
  Entries strays_;
};

}  // namespace

Download sort_by_owner(Entries entries, const DownloadLayout* layout, const NameFilter& is_known) {
  Sorter sorter(layout, is_known);
  sorter.add_folder(std::move(entries), "");
  return sorter.finish();
}

}  // namespace reversi::marking::intake
