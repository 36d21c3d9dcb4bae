#include "marking/gradebook/store/sources_folder.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "checker/compare/diff.h"
#include "support/io/files.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;
using intake::SourceFile;

/// The files that were handed in and are still there, and then any C file or header that the marker has added.
std::vector<SourceFile> files_now_in(const std::string& root, const std::vector<SourceFile>& handed_in) {
  std::vector<SourceFile> files;
  std::set<std::string> known;
  for (const SourceFile& file : handed_in) {
    if (is_plain_file(root + file.name)) files.push_back({file.name, ""});
    known.insert(file.name);
  }
  std::set<std::string> added;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).generic_string();
    const std::string type = in_lower_case(entry.path().extension().string());
    const bool is_hidden = ('/' + name).find("/.") != std::string::npos;
    if ((type == ".c" || type == ".h") && !is_hidden && entry.is_regular_file() && !known.contains(name))
      added.insert(name);
  }
  for (const std::string& name : added) files.push_back({name, ""});
  for (SourceFile& file : files) {
    if (fs::file_size(root + file.name) > intake::Submission::kMostBytes)
      throw Failure(visible(root + file.name) + " is too large to mark");
    file.text = decoded(read_file(root + file.name));
  }
  return files;
}

std::string diff_of(const std::vector<SourceFile>& before, const std::vector<SourceFile>& after) {
  std::map<std::string, std::pair<std::string, std::string>> texts;
  for (const SourceFile& file : before) texts[file.name].first = file.text;
  for (const SourceFile& file : after) texts[file.name].second = file.text;
  std::string diff;
  for (auto& [name, text] : texts) {
    // An editor may change the end of every line.
    std::erase(text.first, '\r');
    std::erase(text.second, '\r');
    if (text.first == text.second) continue;
    diff += checker::source_diff({name + ", as handed in", text.first}, {name + ", as marked", text.second});
  }
  return diff;
}

}  // namespace

Sources sources_of(const Enrolled& one, OutputFolder& folder) try {
  const std::string name = "sources/" + one.page;
  Sources sources{one.work, ""};
  if (!fs::exists(folder.path(name))) {
    // It appears whole, or a file that an interruption kept out would count as one that the marker deleted.
    const fs::path partial = folder.own_path("partial-" + one.page);
    fs::remove_all(partial);
    fs::create_directories(partial);
    for (const SourceFile& file : one.work.files) {
      fs::create_directories((partial / file.name).parent_path());
      write_file(partial / file.name, file.text);
    }
    fs::create_directories(folder.path("sources"));
    fs::rename(partial, folder.path(name));
  } else if (auto files = files_now_in(folder.path(name + '/'), one.work.files); files != one.work.files) {
    sources.edits = diff_of(one.work.files, files);
    const bool has_c =
        std::any_of(files.begin(), files.end(), [](const SourceFile& file) { return intake::is_c_name(file.name); });
    sources.work.refusal = has_c ? "" : "no C file is left after the marker's changes";
    sources.work.files = std::move(files);
  }
  if (const std::optional<SourceFile>& readme = one.work.readme) {
    const std::string given = fs::path(readme->name).filename();
    const std::string file = given == visible(given) && given.size() < 100 ? given : "README";
    const auto is_it = [&file](const SourceFile& source) { return source.name == file; };
    if (std::none_of(one.work.files.begin(), one.work.files.end(), is_it))
      folder.publish(name + '/' + file, readme->text);
  }
  return sources;
} catch (const fs::filesystem_error& error) {
  throw system_failure("use", error.path1().string(), error.code().value());
}

std::optional<std::string> set_sources_aside(const std::string& page, const OutputFolder& folder) try {
  const std::string sources = folder.path("sources/" + page);
  if (!fs::exists(sources)) return std::nullopt;
  std::string name = "replaced/" + page;
  for (int number = 2; fs::exists(folder.path(name)); ++number) name = formatted("replaced/{}.{}", page, number);
  fs::create_directories(folder.path("replaced"));
  fs::rename(sources, folder.path(name));
  return name;
} catch (const fs::filesystem_error& error) {
  throw system_failure("move", error.path1().string(), error.code().value());
}

}  // namespace reversi::marking::gradebook
