#include "marking/gradebook/store/sources_folder.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "checker/compare/diff.h"
#include "marking/gradebook/names.h"
#include "support/io/files.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;
using intake::SourceFile;

/// An empty file that says which work a folder was made from, since a run may have died before or after making it.
std::string stamp_of(const Member& member) { return ".hand-in-" + member.counted().digest; }

/// The files that were handed in and are still there, and then any C file or header that the marker has added.
std::vector<SourceFile> files_now_in(const OutputFolder& folder, const std::string& root,
                                     const std::vector<SourceFile>& handed_in) {
  std::vector<SourceFile> files;
  std::set<std::string> known;
  for (const SourceFile& file : handed_in) {
    if (is_plain_file(folder.path(root + file.name))) files.push_back({file.name, ""});
    known.insert(composed(file.name));
  }
  std::set<std::string> added;
  const std::string path = folder.path(root);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    const std::string name = composed(entry.path().lexically_relative(path).generic_string());
    const std::string type = in_lower_case(entry.path().extension().string());
    const bool is_hidden = ('/' + name).find("/.") != std::string::npos;
    if ((type == ".c" || type == ".h") && !is_hidden && entry.is_regular_file() && !known.contains(name))
      added.insert(name);
  }
  for (const std::string& name : added) files.push_back({name, ""});
  for (SourceFile& file : files) {
    const std::string stored = folder.path(root + file.name);
    if (fs::file_size(stored) > intake::Submission::kMostBytes)
      throw Failure(visible(stored) + " is too large to mark");
    file.text = decoded(read_file(stored));
  }
  return files;
}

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

}  // namespace

void set_outdated_sources_aside(const Member& member, OutputFolder& folder) {
  const std::string name = "sources/" + member.key;
  const bool is_outdated = member.is_dropped || (member.has_new_work && !folder.has(name + '/' + stamp_of(member)));
  if (!is_outdated || !folder.has(name)) return;
  std::string aside = "replaced/" + member.key;
  for (int number = 2; folder.has(aside); ++number) aside = formatted("replaced/{}.{}", member.key, number);
  folder.move(name, aside);
}

Sources sources_of(const Member& member, OutputFolder& folder) try {
  const std::string name = "sources/" + member.key;
  const intake::Submission& work = member.counted().work;
  Sources sources{work, ""};
  if (!folder.has(name)) {
    std::vector<SourceFile> files = work.files;
    files.push_back({stamp_of(member), ""});
    folder.create_folder(name, files);
  } else if (auto files = files_now_in(folder, name + '/', work.files); files != work.files) {
    sources.edits = diff_of(work.files, files);
    const bool has_c =
        std::any_of(files.begin(), files.end(), [](const SourceFile& file) { return intake::is_c_name(file.name); });
    sources.work.refusal = has_c ? "" : "no C file is left after the marker's changes";
    sources.work.files = std::move(files);
  }
  if (work.readme) {
    const std::string given = fs::path(work.readme->name).filename();
    const std::string file = given == visible(given) && given.size() < 100 ? given : "README";
    const auto is_it = [&file](const SourceFile& source) { return source.name == file; };
    if (std::none_of(work.files.begin(), work.files.end(), is_it)) folder.publish(name + '/' + file, work.readme->text);
  }
  return sources;
} catch (const fs::filesystem_error& error) {
  throw system_failure("use", error.path1().string(), error.code().value());
}

}  // namespace reversi::marking::gradebook
