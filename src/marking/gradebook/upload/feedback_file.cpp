#include <algorithm>
#include <array>
#include <map>

#include "marking/gradebook/upload/upload.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

/// Canvas takes the first two numbers between underscores for the user and the attachment, and posts the file under
/// that attachment's name. So the page must be of the kind that the name promises.
std::optional<intake::FileToZip> canvas_file(const StudentResult& student, const std::string& page,
                                             const std::string& text) {
  for (const std::string_view type : {".c", ".h", ".txt", ".zip"}) {
    for (const std::string& upload : student.uploads) {
      const std::size_t id = upload.find('_' + student.id + '_');
      // A quiz takes no feedback.
      if (id == std::string::npos || upload.find("_question_") < id + student.id.size() + 2) continue;
      if (!in_lower_case(upload).ends_with(type)) continue;
      std::string name = upload.find_first_of("0123456789") < id ? "group" + upload.substr(id) : upload;
      // Canvas would take linked-list.c for a link, and ignore it.
      if (name.compare(name.rfind('_'), 5, "_link") == 0) name.insert(name.rfind('_') + 1, "your-");
      return {{name, type == ".zip" ? intake::zip_of(std::array{intake::FileToZip{"feedback.html", page}}) : text}};
    }
  }
  return std::nullopt;
}

/// Moodle takes what follows the first underscore for the participant's number.
std::optional<intake::FileToZip> moodle_file(const StudentResult& student, const std::string& page) {
  std::string name = student.name;
  std::replace_if(
      name.begin(), name.end(), [](char byte) { return byte == '_' || byte == '/' || byte == '\\'; }, ' ');
  return {{formatted("{}_{}_assignsubmission_file_/feedback.html", name, student.id), page}};
}

/// From version 4.1, Moodle numbers a team's folder by the team, and the upload would give its page to the participant
/// who has that number. Only the worksheet can tell, or else the last underscore in a folder's name from before 4.1.
bool has_own_number(const StudentResult& student, const std::set<const StudentResult*>* confirmed) {
  if (confirmed != nullptr) return confirmed->contains(&student);
  return std::any_of(student.uploads.begin(), student.uploads.end(),
                     [](const std::string& upload) { return upload.ends_with("_assignsubmission_file_"); });
}

constexpr const char* kNoWorksheet =
    "give Moodle's worksheet to get the pages in feedback.zip; only it tells students from teams";

/// Null if the zip reaches the student.
const char* why_unreached(const StudentResult& student, intake::Platform platform,
                          const std::set<const StudentResult*>* confirmed) {
  if (student.platform != platform || student.id.empty()) return "the work did not come under an id of the platform's";
  if (!student.feedback)
    return "Canvas posts feedback only on a C file, text file or zip from an assignment's download";
  if (platform == intake::Platform::kCanvas || has_own_number(student, confirmed)) return nullptr;
  return confirmed == nullptr ? kNoWorksheet : "the number may be a team's: the worksheet has it under no such name";
}

}  // namespace

std::optional<intake::FileToZip> feedback_file(const StudentResult& student, const std::string& page,
                                               const std::string& text) {
  if (student.id.empty() || !student.grade.total) return std::nullopt;
  if (student.platform == intake::Platform::kCanvas) return canvas_file(student, page, text);
  return student.platform == intake::Platform::kMoodle ? moodle_file(student, page) : std::nullopt;
}

void hand_back_feedback(Gradebook& book, const std::set<const StudentResult*>* confirmed, OutputFolder& folder) {
  const bool is_moodle = book.platform == intake::Platform::kMoodle;
  std::vector<std::string> held;
  for (const StudentResult& student : book.students) {
    if (student.is_held()) held.push_back(student.distinct_name());
  }
  if (!held.empty()) held = {"held back, since they need a look: " + joined(held, "; ")};
  if (!is_moodle && book.platform != intake::Platform::kCanvas)
    return book.steps.push_back({"", "hand each student their own page from the folder students", held});
  std::vector<intake::FileToZip> files;
  std::map<std::string, std::vector<std::size_t>> unreached;
  for (std::size_t index = 0; index < book.students.size(); ++index) {
    if (book.students[index].is_held()) continue;
    const char* const reason = why_unreached(book.students[index], book.platform, confirmed);
    if (reason != nullptr) unreached[reason].push_back(index);
    if (reason == nullptr) files.push_back(*book.students[index].feedback);
  }
  if (!files.empty()) {
    Step& step = book.steps.emplace_back();
    step.file = folder.publish("feedback.zip", intake::zip_of(files));
    step.text =
        formatted("to {}, under the assignment's {}. It has {} of the {} pages", intake::platform_name(book.platform),
                  is_moodle ? "Upload multiple feedback files in a zip" : "Re-Upload Submissions", files.size(),
                  book.students.size());
    step.remarks = held;
    if (is_moodle) step.remarks.emplace_back("do this after the grades, which Moodle skips if the feedback goes first");
  }
  if (unreached.erase(kNoWorksheet) > 0) book.steps.push_back({"", kNoWorksheet, {}});
  for (const auto& [reason, students] : unreached)
    book.steps.push_back(
        {"", "hand out these pages yourself; they are not in feedback.zip, since " + reason, {}, students});
}

}  // namespace reversi::marking::gradebook
