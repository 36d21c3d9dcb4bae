// A marking folder of version 1.1 names each student at the top of their text page, and holds their sources in its
// facts.

#include "marking/gradebook/store/class_list.h"
#include "support/io/files.h"
#include "support/text/json_value.h"

namespace reversi::marking::gradebook {
namespace {

std::string between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start + before.size());
  return std::string(text.substr(0, text.find_first_of(after)));
}

std::string text_or_nothing(const std::string& path) { return is_plain_file(path) ? read_file(path) : ""; }

/// The second line is the facts.
std::vector<intake::SourceFile> sources_in_facts(const std::string& text) try {
  std::vector<intake::SourceFile> files;
  const auto facts = parse_json_value(text.substr(text.find('\n') + 1));
  for (const auto& file : facts.at("files")) {
    files.push_back({file.at("name").get<std::string>(), file.at("text").get<std::string>()});
  }
  return files;
} catch (const nlohmann::json::exception&) {
  return {};
}

Enrolled first_version_student(const OutputFolder& folder, const std::string& page, const std::string& overview) {
  constexpr std::string_view kLate = ", handed in late";
  constexpr std::string_view kId = ", ID ";
  const std::string text = text_or_nothing(folder.path("students/" + page + ".txt"));
  std::string who = between(text, "Reversi feedback for ", "\r\n");
  Enrolled one;
  one.page = page;
  if (who.empty()) return one;
  one.student.platform = platform_named(between(overview, "<span>From ", "<"));
  if (one.student.platform == intake::Platform::kCanvas || who.ends_with(kLate))
    one.student.late = who.ends_with(kLate);
  if (who.ends_with(kLate)) who.resize(who.size() - kLate.size());
  const std::size_t id = who.rfind(kId);
  one.student.name = who.substr(0, id);
  if (id != std::string::npos) one.student.id = who.substr(id + kId.size());
  one.first_score = between(text, "\nscore: ", "\r\n");
  one.work.refusal = between(text, "\n\nFix next: there is nothing to mark\n  ", "\n");
  if (one.work.refusal.empty())
    one.work.files = sources_in_facts(folder.recall("facts/" + page + ".jsonl").value_or(""));
  if (!one.work.refusal.empty() || !one.work.files.empty()) one.versions = {digest_of(one.work.files)};
  for (std::size_t at = 0; (at = text.find("\nnote: ", at)) != std::string::npos; ++at) {
    const std::string note = between(std::string_view(text).substr(at), "\nnote: ", "\n");
    // The overview repeats the doubts among them, with a capital letter.
    (note.size() > 1 && overview.find(note.substr(1)) != std::string::npos ? one.work.doubts : one.work.notes)
        .push_back(note);
  }
  return one;
}

}  // namespace

ClassList class_of_first_version(const OutputFolder& folder) {
  const std::string overview = text_or_nothing(folder.path("index.html"));
  std::set<std::string> pages;
  for (const std::string& name : folder.written_before()) pages.insert(between(name, "students/", "."));
  pages.erase("");
  ClassList list;
  for (const std::string& page : pages) list.students.push_back(first_version_student(folder, page, overview));
  return list;
}

}  // namespace reversi::marking::gradebook
