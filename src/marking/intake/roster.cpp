#include "marking/intake/roster.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "marking/intake/digest.h"
#include "marking/intake/listing.h"
#include "marking/intake/platforms/layout.h"
#include "marking/intake/text.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

/// The loose ones come last, and so lose a tie.
constexpr std::array kLayouts{&kBrightspace, &kMoodle, &kBlackboard, &kGradescope, &kCanvas};

/// How many students the labels name, or 0 if they are not to be believed. hw_2026_10_ann.c and hw_2026_10_bo.c look
/// like Canvas's, but no two of its files have the same numbers. So does a folder CS_101_2026_marks, but it is alone.
std::size_t students_named(const DownloadLayout& layout, const Entries& entries) {
  std::set<std::pair<std::string, std::string>> students;
  std::set<std::pair<std::string, std::string>> serials;
  std::set<std::string_view> programs;
  bool is_one_folder = false;
  const bool only_programs = layout.is_loose && holds_program(entries);
  for (const Entry& entry : entries) {
    if (only_programs && !is_program(entry)) continue;
    std::string_view holder = entry.path;
    for (const std::string_view name : split(entry.path, "/")) {
      const std::optional<Label> label = layout.read_label(name);
      if (!label) continue;
      students.emplace(label->student, label->id);
      serials.emplace(label->id, label->serial);
      holder = holder.substr(0, name.data() + name.size() - holder.data());
      is_one_folder =
          serials.size() == 1 && !label->file.empty() && holder != entry.path && file_type(name) != FileType::kArchive;
      break;
    }
    programs.insert(holder);
  }
  return layout.is_loose && (is_one_folder || 2 * serials.size() <= programs.size()) ? 0 : students.size();
}

const DownloadLayout* layout_of(const Entries& entries) {
  if (!holds_program(entries) && std::any_of(entries.begin(), entries.end(), is_gradescopes_list)) return &kGradescope;
  const DownloadLayout* best = nullptr;
  std::size_t most = 0;
  for (const DownloadLayout* layout : kLayouts) {
    const std::size_t students = students_named(*layout, entries);
    if (students > most) best = layout;
    most = std::max(most, students);
  }
  return best;
}

/// Whether the one folder or archive that was named is a student's own, as late work often is, and not a class.
bool is_one_students(const std::string& name, const Entries& entries) {
  if (layout_of(entries) != nullptr) return false;
  const auto labels_it = [&name](const DownloadLayout* one) { return !one->is_loose && one->read_label(name); };
  if (std::any_of(kLayouts.begin(), kLayouts.end(), labels_it)) return true;
  bool is_project = false;
  bool is_flat = true;
  for (const Entry& entry : entries) {
    const std::string path = in_lower_case(entry.path.substr(entry.path.starts_with("src/") ? 4 : 0));
    is_project = is_project || path == "reversi.c" || path == "main.c";
    is_flat = is_flat && (!is_program(entry) || path.find('/') == std::string::npos);
  }
  const bool is_from_canvas = file_type(name) == FileType::kArchive && kCanvas.read_label(name);
  return (is_from_canvas || (is_project && is_flat)) && std::count_if(entries.begin(), entries.end(), has_main) == 1;
}

/// The programs of the latest attempt that has any, and the newest of each other file: a later attempt may be only a
/// report, and an earlier one may hold a header that did not change.
Entries latest_attempt(Uploads uploads, Submission& known) {
  std::stable_sort(uploads.begin(), uploads.end(),
                   [](const Upload& a, const Upload& b) { return a.label.time > b.label.time; });
  std::vector<std::string> attempts;
  bool is_ordered = true;
  for (const Upload& upload : uploads) {
    if (!holds_program(upload.entries)) continue;
    is_ordered = is_ordered && upload.label.time != 0;
    if (std::count(attempts.begin(), attempts.end(), upload.label.attempt) == 0)
      attempts.push_back(upload.label.attempt);
  }
  Entries files;
  std::vector<std::string> left_out;
  std::map<std::string, std::string> attempt_by_name;
  for (Upload& upload : uploads) {
    const std::string& attempt = upload.label.attempt;
    const bool is_earlier = std::count(attempts.begin(), attempts.end(), attempt) > 0 && attempt != attempts[0];
    for (Entry& entry : upload.entries) {
      const bool is_replaced =
          attempt_by_name.emplace(in_lower_case(base_name(entry.path)), attempt).first->second != attempt;
      // Where the order is unknown, both stay, and it shows if they differ.
      if (is_replaced && upload.label.time != 0) continue;
      if (is_earlier && is_program(entry)) left_out.push_back(entry.path);
      entry.is_include_only = entry.is_include_only || (is_earlier && file_type(entry.path) != FileType::kOther);
      files.push_back(std::move(entry));
    }
  }
  if (attempts.size() < 2) return files;
  if (!is_ordered) {
    known.refusal = formatted("the latest attempt cannot be told from these dates, which must be in English: {}",
                              some_of(attempts));
    return files;
  }
  known.notes.push_back(
      formatted("the latest of {} attempts was marked, that of {}", attempts.size(), visible(attempts[0])));
  if (!left_out.empty()) known.doubts.push_back("only an earlier attempt holds " + some_of(left_out));
  return files;
}

/// Names and order do not count, since a platform may change both.
std::string joint_fingerprint(const Entries& files) {
  std::set<std::string> fingerprints;
  for (const Entry& file : files) {
    if (file.read && !file.is_include_only && !is_hidden(file.path)) fingerprints.insert(fingerprint_of(file));
  }
  return digest(joined(fingerprints, " "));
}

Student student_of(Uploads uploads, const DownloadLayout* layout) {
  const Label label = uploads.front().label;
  Student student{label.student, label.id, label.late, Platform::kNone, label.is_group, {}, uploads.front().folder, {}};
  Submission known;
  for (const Upload& upload : uploads) {
    if (layout != nullptr && layout->read_label(upload.name)) student.platform = layout->platform;
    if (known.doubts.empty() && !upload.label.doubt.empty()) known.doubts.push_back(upload.label.doubt);
    student.uploads.push_back(upload.name);
  }
  Entries files = latest_attempt(std::move(uploads), known);
  student.fingerprint = joint_fingerprint(files);
  student.submission = [files = std::move(files), known] { return submission_of(files, known); };
  return student;
}

}  // namespace

std::string_view platform_name(Platform platform) {
  constexpr std::array kNames{"", "Canvas", "Moodle", "Brightspace", "Blackboard", "Gradescope"};
  return kNames[static_cast<std::size_t>(platform)];
}

Platform platform_named(std::string_view name) {
  for (const DownloadLayout* layout : kLayouts) {
    if (platform_name(layout->platform) == name) return layout->platform;
  }
  return Platform::kNone;
}

std::vector<std::uint64_t> order_of(const Student& student) {
  std::set<std::uint64_t, std::greater<>> times;
  for (const DownloadLayout* layout : kLayouts) {
    if (layout->platform != student.platform) continue;
    for (const std::string& upload : student.uploads) times.insert(layout->read_label(upload).value_or(Label()).time);
  }
  return times.contains(0) ? std::vector<std::uint64_t>() : std::vector(times.begin(), times.end());
}

std::set<std::string> assignments_of(const Student& student) {
  std::set<std::string> names;
  for (const DownloadLayout* layout : kLayouts) {
    if (layout->platform != student.platform) continue;
    for (const std::string& upload : student.uploads) {
      std::string name = layout->read_label(upload).value_or(Label()).assignment;
      // Blackboard's label cannot tell where the title ends and the username starts.
      if (name.ends_with('_' + student.id)) name.resize(name.size() - student.id.size() - 1);
      if (!name.empty()) names.insert(name);
    }
  }
  return names;
}

Roster read_roster(const std::vector<std::string>& paths, const FolderFilter& passes_over, const NameFilter& is_known) {
  Entries entries = list_download(paths, passes_over);
  const std::string name = own_name(paths[0]);
  const bool is_known_student = is_known && is_known(without_extension(name)) && layout_of(entries) == nullptr;
  if (paths.size() == 1 && (is_known_student || is_one_students(name, entries)))
    entries = list_named(paths, passes_over);
  const DownloadLayout* const layout = layout_of(entries);
  Download download = sort_by_owner(std::move(entries), layout, is_known);
  if (layout != nullptr && layout->complete != nullptr) layout->complete(download);

  Roster roster{{}, {}, std::move(download.warnings)};
  for (Uploads& uploads : download.students) roster.students.push_back(student_of(std::move(uploads), layout));
  std::stable_sort(roster.students.begin(), roster.students.end(),
                   [](const Student& a, const Student& b) { return in_lower_case(a.name) < in_lower_case(b.name); });
  for (const Entry& stray : download.strays) {
    if (!stray.is_include_only) roster.strays.push_back(stray.path);
  }
  std::sort(roster.strays.begin(), roster.strays.end());
  return roster;
}

}  // namespace reversi::marking::intake
