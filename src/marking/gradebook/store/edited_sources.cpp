#include "marking/gradebook/store/edited_sources.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "checker/compare/diff.h"
#include "marking/gradebook/names.h"
#include "marking/intake/digest.h"
#include "marking/intake/listing.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

using intake::SourceFile;

std::string diff_of(const std::vector<SourceFile>& before, const std::vector<SourceFile>& after) {
  std::map<std::string, std::pair<std::optional<std::string>, std::optional<std::string>>> texts;
  // An editor may change the end of every line.
  for (const SourceFile& file : before) std::erase(texts[file.name].first.emplace(file.text), '\r');
  for (const SourceFile& file : after) std::erase(texts[file.name].second.emplace(file.text), '\r');
  std::string diff;
  for (const auto& [name, text] : texts) {
    if (!text.first || !text.second) {
      diff += formatted("{} was {}\n", visible(name), text.first ? "deleted" : "added");
    } else if (text.first != text.second) {
      diff += checker::source_diff({name + ", as handed in", *text.first}, {name + ", as marked", *text.second});
    }
  }
  return diff;
}

/// Building and running a solution leaves programs, object files and plain text behind. Anything else may be work.
bool is_by_product(const std::string& path, std::string_view bytes) {
  const std::string name = in_lower_case(path);
  if (name.starts_with("readme") || name == "makefile" || name.find(".dsym/") != std::string::npos) return true;
  // These start the binaries of Linux, macOS and Windows.
  if (bytes.starts_with("\177ELF") || bytes.starts_with("\xcf\xfa\xed\xfe") || bytes.starts_with("MZ")) return true;
  const auto has = [bytes](std::string_view part) { return bytes.find(part) != std::string_view::npos; };
  return !has("{") && !has({"\0", 1}) && !has("%PDF") && !has("Content-Type:");
}

/// Adds the files that intake passes over, unless they are by-products, an editor's backups, or came with a program.
void note_unread(const intake::Entries& entries, const intake::Submission& handed_in, Sources& sources) {
  const auto top_of = [](const intake::Entry& entry) { return entry.path.substr(0, entry.path.find('/')); };
  std::set<std::string> with_program;
  for (const intake::Entry& entry : entries) {
    if (intake::is_program(entry) && intake::file_type(entry.path) != intake::FileType::kCpp)
      with_program.insert(top_of(entry));
  }
  const std::vector<std::string> misnamed = std::exchange(sources.work.misnamed, handed_in.misnamed);
  for (const intake::Entry& entry : entries) {
    const bool is_misnamed = std::count(misnamed.begin(), misnamed.end(), entry.path) > 0;
    if (!entry.read || entry.path.ends_with('~') || intake::file_type(entry.path) == intake::FileType::kHeader)
      continue;
    if (with_program.contains(top_of(entry)) && !is_misnamed) continue;
    std::string text;
    try {
      text = decoded(entry.read());
      const auto is_copy = [&text](const SourceFile& file) { return file.text == text; };
      if (is_by_product(entry.path, text) || std::any_of(handed_in.files.begin(), handed_in.files.end(), is_copy) ||
          std::any_of(sources.work.files.begin(), sources.work.files.end(), is_copy))
        continue;
    } catch (const intake::Unreadable& problem) {
      text = problem.what();
    }
    sources.unread.push_back(visible(entry.path) + " is not a C file");
    sources.unread_digest = digest(sources.unread_digest + text);
  }
}

}  // namespace

Sources read_sources(const std::string& path, const intake::Submission& handed_in) {
  intake::Entries entries = intake::list_download({path}, {});
  std::erase_if(entries, [](const intake::Entry& entry) { return intake::is_hidden(entry.path); });
  std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
  for (intake::Entry& entry : entries) {
    // Some file systems take accents apart.
    for (const SourceFile& file : handed_in.files) {
      if (composed(file.name) == composed(entry.path)) entry.path = file.name;
    }
  }
  intake::Submission read = intake::submission_of(entries);
  // Intake may rename or drop a file on a second reading, which is no edit of the marker's.
  if (read.files != handed_in.files) {
    intake::Entries unedited;
    for (const SourceFile& file : handed_in.files) unedited.push_back({file.name, [&file] { return file.text; }});
    if (read.files == intake::submission_of(unedited).files) read.files = handed_in.files;
  }
  Sources sources{handed_in, diff_of(handed_in.files, read.files)};
  if (!sources.edits.empty()) {
    sources.work.files = std::move(read.files);
    sources.work.refusal = read.refusal.empty() ? "" : "after the marker's changes, " + read.refusal;
  } else if (!read.refusal.empty() && intake::holds_program(entries)) {
    sources.unread.push_back(read.refusal);
  }
  for (const std::string& doubt : read.doubts) {
    if (std::count(handed_in.doubts.begin(), handed_in.doubts.end(), doubt) == 0) sources.unread.push_back(doubt);
  }
  sources.work.misnamed = std::move(read.misnamed);
  note_unread(entries, handed_in, sources);
  return sources;
}

}  // namespace reversi::marking::gradebook
