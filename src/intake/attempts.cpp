#include "intake/attempts.h"

#include <algorithm>
#include <map>
#include <set>

#include "io/format.h"

namespace reversi::intake {
namespace {

bool holds_program(const Upload& upload) {
  return std::any_of(upload.entries.begin(), upload.entries.end(),
                     [](const Entry& entry) { return may_be_program(entry.path); });
}

/// Canvas numbers files and not attempts, so each file is the latest of its name. Which of those with other names
/// replace each other shows only when they are read.
void take_from_canvas(Owner& student, std::vector<Upload>& newest_first) {
  std::map<std::string, std::string> taken;
  for (Upload& upload : newest_first) {
    for (Entry& entry : upload.entries) {
      entry.upload = upload.label.attempt;
      const std::string delivered = entry.path;
      if (delivered == upload.label.file) entry.path = without_canvas_counter(delivered);
      const auto [newer, is_new] = taken.emplace(entry.path, delivered);
      // The number in a header's name may be the student's own, so that name works too.
      if (delivered != entry.path && file_type(delivered) == FileType::kHeader) {
        student.files.push_back({delivered, entry.kind, entry.size, entry.read});
      }
      if (is_new) {
        student.files.push_back(std::move(entry));
      } else if (may_be_program(delivered)) {
        student.notes.push_back(
            formatted("{} was marked, as a later upload than {}", visible(newer->second), visible(delivered)));
      }
    }
  }
}

/// A later attempt may be only a report, and an earlier one may hold a header that did not change.
void take_from_brightspace(Owner& student, std::vector<Upload>& newest_first) {
  const auto chosen = std::find_if(newest_first.begin(), newest_first.end(), holds_program);
  const std::uint64_t time = chosen == newest_first.end() ? 0 : chosen->label.attempt;
  if (std::count_if(newest_first.begin(), newest_first.end(), holds_program) > 1 && time == 0) {
    student.doubts.emplace_back("the dates of the uploads could not be read, so the one marked may not be the latest");
  }
  std::set<std::uint64_t> attempts;
  std::set<std::string> taken;
  for (Upload& upload : newest_first) {
    if (holds_program(upload)) attempts.insert(upload.label.attempt);
    for (Entry& entry : upload.entries) {
      const bool is_wanted = upload.label.attempt >= time || file_type(entry.path) == FileType::kHeader;
      if (is_wanted && taken.insert(entry.path).second) student.files.push_back(std::move(entry));
    }
  }
  if (attempts.size() > 1) student.notes.push_back(formatted("the latest of {} attempts was marked", attempts.size()));
}

}  // namespace

Owner latest_attempt(std::vector<Upload> uploads) {
  std::stable_sort(uploads.begin(), uploads.end(),
                   [](const Upload& a, const Upload& b) { return a.label.attempt > b.label.attempt; });
  const Label& newest = uploads.front().label;
  Owner student;
  student.name = newest.student;
  student.id = newest.id;
  student.platform = newest.platform;
  for (const Upload& upload : uploads) student.uploads.push_back(upload.name);
  if (newest.platform == Platform::kCanvas) {
    student.late = newest.late;
    take_from_canvas(student, uploads);
  } else if (newest.platform == Platform::kBrightspace) {
    take_from_brightspace(student, uploads);
  } else {
    for (Upload& upload : uploads)
      student.files.insert(student.files.end(), upload.entries.begin(), upload.entries.end());
  }
  return student;
}

}  // namespace reversi::intake
