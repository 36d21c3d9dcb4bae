#include <algorithm>
#include <array>

#include "gradebook/upload/upload.h"
#include "io/ascii.h"
#include "io/format.h"

namespace reversi::gradebook {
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

}  // namespace

std::optional<intake::FileToZip> feedback_file(const Standing& student, const std::string& page,
                                               const std::string& text) {
  if (student.id.empty() || !student.grade.total) return std::nullopt;
  if (student.platform == intake::Platform::kCanvas) return canvas_file(student, page, text);
  return student.platform == intake::Platform::kMoodle ? moodle_file(student, page) : std::nullopt;
}

bool needs_confirming(const Standing& student) {
  const auto is_from_before = [](const std::string& upload) { return upload.ends_with("_assignsubmission_file_"); };
  return student.platform == intake::Platform::kMoodle &&
         std::none_of(student.uploads.begin(), student.uploads.end(), is_from_before);
}

std::string where_feedback_goes(intake::Platform platform) {
  if (platform == intake::Platform::kCanvas) return "the assignment's Re-Upload Submissions";
  return platform == intake::Platform::kMoodle ? "the assignment's Upload multiple feedback files in a zip" : "";
}

}  // namespace reversi::gradebook
