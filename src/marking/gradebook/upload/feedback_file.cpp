#include <algorithm>
#include <array>

#include "marking/gradebook/upload/upload.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

/// Canvas takes the first two numbers between underscores for the user and the attachment, and posts the file under
/// that attachment's name. So the page must be of the kind that the name promises.
std::optional<intake::FileToZip> canvas_file(const Standing& student, const std::string& page,
                                             const std::string& text) {
  for (const std::string_view type : {".c", ".h", ".txt", ".zip"}) {
    for (const std::string& upload : student.uploads) {
      const std::size_t id = upload.find('_' + student.id + '_');
      if (id == std::string::npos || !in_lower_case(upload).ends_with(type)) continue;
      const std::string name = upload.find_first_of("0123456789") < id ? "group" + upload.substr(id) : upload;
      return {{name, type == ".zip" ? intake::zip_of(std::array{intake::FileToZip{"feedback.html", page}}) : text}};
    }
  }
  return std::nullopt;
}

/// Moodle takes what follows the first underscore for the participant's number, which a team's folder does not have.
std::optional<intake::FileToZip> moodle_file(const Standing& student, const std::string& page) {
  if (student.is_group) return std::nullopt;
  std::string name = student.name;
  std::replace_if(
      name.begin(), name.end(), [](char byte) { return byte == '_' || byte == '/' || byte == '\\'; }, ' ');
  return {{formatted("{}_{}_assignsubmission_file_/feedback.html", name, student.id), page}};
}

/// From version 4.1, Moodle numbers a team's folder by the team, and the upload would give its page to the participant
/// who has that number. Only the worksheet can tell, or else the last underscore in a folder's name from before 4.1.
bool has_own_number(const Standing& student, const std::set<const Standing*>* confirmed) {
  if (confirmed != nullptr) return confirmed->contains(&student);
  return std::any_of(student.uploads.begin(), student.uploads.end(),
                     [](const std::string& upload) { return upload.ends_with("_assignsubmission_file_"); });
}

}  // namespace

std::optional<intake::FileToZip> feedback_file(const Standing& student, const std::string& page,
                                               const std::string& text) {
  if (student.id.empty() || !student.grade.total) return std::nullopt;
  if (student.platform == intake::Platform::kCanvas) return canvas_file(student, page, text);
  return student.platform == intake::Platform::kMoodle ? moodle_file(student, page) : std::nullopt;
}

FeedbackZip feedback_zip(const Gradebook& book, const std::set<const Standing*>* confirmed) {
  const bool is_moodle = book.platform == intake::Platform::kMoodle;
  FeedbackZip zip{"", {"", "hand each student their own page from the folder students", {}}};
  if (!is_moodle && book.platform != intake::Platform::kCanvas) return zip;
  std::vector<intake::FileToZip> files;
  std::vector<std::string> others;
  for (const Standing& student : book.students) {
    if (student.feedback && student.platform == book.platform && (!is_moodle || has_own_number(student, confirmed))) {
      files.push_back(*student.feedback);
    } else {
      others.push_back(student.distinct_name());
    }
  }
  if (!others.empty()) {
    zip.step.remarks = {
        formatted("left out of feedback.zip, for want of a total or of {}: {}",
                  is_moodle ? "a number that the worksheet (--gradebook) confirms" : "a C file or zip in the download",
                  joined(others, "; "))};
  }
  if (files.empty()) return zip;
  zip.bytes = intake::zip_of(files);
  zip.step.text =
      formatted("to {}, under the assignment's {}. It has {} of the {} pages", intake::platform_name(book.platform),
                is_moodle ? "Upload multiple feedback files in a zip" : "Re-Upload Submissions", files.size(),
                book.students.size());
  return zip;
}

}  // namespace reversi::marking::gradebook
