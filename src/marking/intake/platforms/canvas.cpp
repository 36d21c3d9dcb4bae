// lastfirst_LATE_1235_98770_reversi-2.c has a name, the user's id, the attachment's id and the file's name. Only the
// latest attempt is in the download, so all of a student's files belong together. A quiz's upload question
// gives last_first1235_question_55_98770_reversi.c.

#include <algorithm>
#include <cstdlib>
#include <span>

#include "marking/intake/platforms/layout.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

using NameParts = std::span<const std::string_view>;

/// Whether a user's id stands first. A typed answer or a link has no attachment.
bool starts_with_ids(NameParts parts) {
  if (parts.size() < 2 || !is_number(parts[0])) return false;
  return parts.size() == 2 ? parts[1] == "text.html" || parts[1] == "link.html" : is_number(parts[1]);
}

Label canvas_label_at(NameParts parts, std::size_t user) {
  const bool is_late = parts[user - 1] == "LATE";
  const NameParts rest = parts.subspan(user + 1);
  Label label{joined(parts.first(user - (is_late ? 1 : 0)), "_"), std::string(parts[user])};
  label.late = is_late;
  label.serial = rest[0];
  label.time = std::strtoull(label.serial.c_str(), nullptr, 10);
  label.file = joined(rest.subspan(rest.size() > 1 ? 1 : 0), "_");
  return label;
}

std::optional<Label> canvas_label(std::string_view name) {
  const std::vector<std::string_view> all = split(name, "_");
  const NameParts parts = all;
  // Anonymous grading gives LATE_anon_Xy3Qp_98770_reversi.c.
  if (const std::size_t user = parts[0] == "LATE" ? 2 : 1; parts.size() > user + 1 && parts[user - 1] == "anon") {
    Label label = canvas_label_at(parts, user);
    label.student = "anonymous";
    label.late = user == 2;
    return label;
  }
  std::size_t user = 1;
  while (user < parts.size() && !starts_with_ids(parts.subspan(user))) ++user;
  if (user >= parts.size()) return std::nullopt;
  if (Label label = canvas_label_at(parts, user); label.student.ends_with("_question")) {
    const std::string owner = joined(parts.first(user - 1), "_");
    const std::size_t id = owner.find_last_not_of("0123456789") + 1;
    label.student = owner.substr(0, id);
    label.id = owner.substr(id);
    label.late.reset();
    if (!label.id.empty()) return label;
  }
  // A group's name may end in numbers, and a file's may start with them. Groups have short numbers, and ids are long.
  constexpr std::size_t kShortestId = 3;
  constexpr std::size_t kSurelyAnId = 5;
  std::size_t longer = user;
  while (parts[longer].size() < kShortestId && starts_with_ids(parts.subspan(longer + 1))) ++longer;
  if (parts[longer].size() >= kShortestId) user = longer;
  Label label = canvas_label_at(parts, user);
  label.is_group = label.student.find_first_of("_0123456789") != std::string::npos;
  if (parts[user].size() < kSurelyAnId && parts[user - 1] != "LATE" && starts_with_ids(parts.subspan(user + 1))) {
    label.doubt = formatted("the id in {} may be {} and not {}", visible(name), parts[user + 1], parts[user]);
  }
  return label;
}

/// A name that was used before gets a counter, or in the end a UUID, ahead of its extensions: game-1.board.h. The
/// student's own name may end in a number too, so the file keeps its name unless an #include asks for another.
void undo_counters(Entry& file) {
  constexpr std::size_t kUuidLength = 36;
  const std::size_t dot = std::min(file.path.find('.'), file.path.size());
  const std::string extensions = file.path.substr(dot);
  std::string stem = file.path.substr(0, dot);
  if (stem.size() > kUuidLength && std::count(stem.end() - kUuidLength - 1, stem.end(), '-') == 5) {
    stem.resize(stem.size() - kUuidLength - 1);
    file.former_names.push_back(stem + extensions);
  }
  for (std::size_t dash = 0; (dash = stem.rfind('-')) != std::string::npos && is_number(stem.substr(dash + 1));) {
    stem.resize(dash);
    file.former_names.push_back(stem + extensions);
  }
}

void complete_canvas(Download& download) {
  for (Uploads& uploads : download.students) {
    // Each of several downloads that are given at once has an attempt of its own.
    const auto is_older = [](const Upload& a, const Upload& b) { return a.label.time < b.label.time; };
    const std::string latest = std::max_element(uploads.begin(), uploads.end(), is_older)->folder;
    std::erase_if(uploads, [&latest](const Upload& upload) { return upload.folder != latest; });
    for (Upload& upload : uploads) {
      if (upload.label.late == true) uploads.front().label.late = true;
      if (upload.entries.size() == 1) undo_counters(upload.entries[0]);
    }
  }
}

}  // namespace

constinit const DownloadLayout kCanvas{Platform::kCanvas, canvas_label, true, complete_canvas};

}  // namespace reversi::marking::intake
