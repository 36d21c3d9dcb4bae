// The list is a CSV file, which unlike JSON holds any bytes. Each row is a key and two values, and "student" starts
// one.

#include "marking/gradebook/store/class_list.h"

#include <map>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/store/digest.h"

namespace reversi::marking::gradebook {
namespace {

constexpr const char* kClassFile = "class";
constexpr std::string_view kClassHeading = "reversi mark: the class, version 1\n";
constexpr std::string_view kClassEnd = "end\n";

/// These three name the texts that are stored as they are, for reading and writing alike.
template <class List>
auto texts_of_class(List& list) {
  return std::map{
      std::pair{std::string_view("rubric"), &list.rubric}, {"gradebook", &list.gradebook}, {"column", &list.column}};
}

template <class One>
auto texts_of_student(One& one) {
  return std::map{std::pair{std::string_view("page"), &one.page},
                  {"origin", &one.origin},
                  {"refusal", &one.work.refusal},
                  {"first_score", &one.first_score},
                  {"decision", &one.decision},
                  {"decided_work", &one.decided_work},
                  {"decided_scale", &one.decided_scale}};
}

template <class One>
auto lists_of_student(One& one) {
  return std::map{std::pair{std::string_view("upload"), &one.student.uploads},
                  {"note", &one.work.notes},
                  {"doubt", &one.work.doubts},
                  {"version", &one.versions}};
}

void read_into(Enrolled& one, const std::string& key, const std::string& first, const std::string& second) {
  if (const auto texts = texts_of_student(one); texts.contains(key)) *texts.at(key) = first;
  if (const auto lists = lists_of_student(one); lists.contains(key)) lists.at(key)->push_back(first);
  if (key == "file") one.work.files.push_back({first, second});
  if (key == "readme") one.work.readme = {first, second};
  if (key == "late") one.student.late = first == "yes";
  if (key == "group") one.student.is_group = true;
  if (key == "platform") one.student.platform = platform_named(first);
}

}  // namespace

intake::Platform platform_named(std::string_view name) {
  using intake::Platform;
  for (const Platform platform :
       {Platform::kCanvas, Platform::kMoodle, Platform::kBrightspace, Platform::kBlackboard, Platform::kGradescope}) {
    if (intake::platform_name(platform) == name) return platform;
  }
  return Platform::kNone;
}

std::string digest_of(const std::vector<intake::SourceFile>& files) {
  return digest(
      joined(files, "", [](const intake::SourceFile& file) { return digest(file.name) + digest(file.text); }));
}

ClassList load_class(const OutputFolder& folder) {
  const std::optional<std::string> text = folder.recall(kClassFile);
  if (!text) return class_of_first_version(folder);
  const Records records = parse_csv(*text, ',');
  if (!text->starts_with(kClassHeading) || !text->ends_with(kClassEnd) || !records.is_whole)
    throw folder.damaged(kClassFile);
  ClassList list;
  for (const Record& row : records.rows) {
    if (row.fields.size() != 3) continue;
    const std::string& key = row.fields[0].text;
    const std::string& first = row.fields[1].text;
    const std::string& second = row.fields[2].text;
    if (key == "student") {
      intake::Student& student = list.students.emplace_back().student;
      student.name = first;
      student.id = second;
    }
    if (key == "remark") list.remarks.emplace_back(first, second);
    if (const auto texts = texts_of_class(list); texts.contains(key)) *texts.at(key) = first;
    if (!list.students.empty()) read_into(list.students.back(), key, first, second);
  }
  for (const Enrolled& one : list.students) {
    if (one.page.empty() || one.versions.empty()) throw folder.damaged(kClassFile);
  }
  return list;
}

void save_class(OutputFolder& folder, const ClassList& list) {
  std::string text(kClassHeading);
  const auto add = [&text](std::string_view key, std::string_view first, std::string_view second = "") {
    text += formatted("{},{},{}\n", key, in_csv_quotes(first), in_csv_quotes(second));
  };
  for (const auto& [key, value] : texts_of_class(list)) add(key, *value);
  for (const auto& [origin, remark] : list.remarks) add("remark", origin, remark);
  for (const Enrolled& one : list.students) {
    add("student", one.student.name, one.student.id);
    add("platform", intake::platform_name(one.student.platform));
    if (one.student.late) add("late", *one.student.late ? "yes" : "no");
    if (one.student.is_group) add("group", "");
    for (const auto& [key, value] : texts_of_student(one)) add(key, *value);
    for (const auto& [key, values] : lists_of_student(one)) {
      for (const std::string& value : *values) add(key, value);
    }
    for (const intake::SourceFile& file : one.work.files) add("file", file.name, file.text);
    if (one.work.readme) add("readme", one.work.readme->name, one.work.readme->text);
  }
  folder.keep(kClassFile, text.append(kClassEnd));
}

}  // namespace reversi::marking::gradebook
