#include "marking/gradebook/store/sources_folder.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "checker/compare/diff.h"
#include "marking/gradebook/names.h"
#include "marking/intake/digest.h"
#include "marking/intake/listing.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

namespace fs = std::filesystem;
using intake::SourceFile;

/// An empty file of this name says which work a folder was made from, since a run may die before or after making it.
std::string stamp_of(const std::string& work) { return "/.hand-in-" + work; }

/// An empty file of this name says which download moved a folder to "replaced".
std::string replaced_by(std::size_t download) { return formatted("/.replaced-by-{}", download); }

/// The student's folders in "replaced" are KEY, KEY.2 and so on. No key has a dot.
std::vector<std::string> replaced_folders(const std::string& key, const OutputFolder& folder) {
  std::vector<std::string> names;
  for (const std::string& name : folder.list("replaced")) {
    if (name.substr(0, name.find('.')) == composed(key)) names.push_back("replaced/" + name);
  }
  std::stable_sort(names.begin(), names.end(), [](const auto& a, const auto& b) { return a.size() < b.size(); });
  return names;
}

void set_aside(const std::string& key, OutputFolder& folder) {
  std::string aside = "replaced/" + key;
  for (int number = 2; folder.has(aside); ++number) aside = formatted("replaced/{}.{}", key, number);
  folder.move("sources/" + key, aside);
}

/// After a crash, a later download than the undone one may have been the one that moved the folder.
void bring_back(const Class& all, const Member& member, OutputFolder& folder) {
  std::vector<std::string> names = replaced_folders(member.key, folder);
  std::erase_if(names, [&](const std::string& name) { return !folder.has(name + stamp_of(member.counted().digest)); });
  for (std::size_t download = all.undone->number; download <= all.last_download; ++download) {
    for (const std::string& name : names) {
      if (folder.has(name + replaced_by(download))) return folder.move(name, "sources/" + member.key);
    }
  }
  // Earlier releases did not say which download had moved a folder.
  if (all.undone->title.empty() && !names.empty()) folder.move(names.back(), "sources/" + member.key);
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

bool is_hidden(const std::string& path) { return ('/' + path).find("/.") != std::string::npos; }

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

/// Reads the folder as any hand-in is read, so that work which came by mail may be an archive or have Notepad's name.
Sources read_sources(const std::string& path, const intake::Submission& handed_in) {
  intake::Entries entries = intake::list_download({path}, {});
  std::erase_if(entries, [](const intake::Entry& entry) { return is_hidden(entry.path); });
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

bool differs_from(const HandIn& hand_in, const std::string& path) {
  const Sources sources = read_sources(path, hand_in.work);
  return !sources.edits.empty() || !sources.unread.empty();
}

}  // namespace

void require_no_stray_sources(const Class& all, const OutputFolder& folder) {
  std::set<std::string> names = folder.list("sources");
  for (const auto& keyed : all.members) names.erase(composed(keyed.first));
  for (const std::string& key : all.undone_keys) names.erase(composed(key));
  for (const std::string& name : names) {
    const std::string path = folder.path("sources/" + name);
    if (is_hidden(name) || !intake::holds_program(intake::list_named({path}, {}))) continue;
    throw Failure(
        formatted("{} is in no student's folder, so it would not be marked; move it into one, or move it out and give "
                  "it as a download",
                  visible(path)));
  }
}

void arrange_sources(const Class& all, OutputFolder& folder) {
  for (const std::string& key : all.undone_keys) {
    if (folder.has("sources/" + key)) set_aside(key, folder);
  }
  for (const auto& [key, member] : all.members) {
    const std::string name = "sources/" + key;
    const bool is_undone = all.undone && all.undone->before.contains(key);
    const bool has_other_work = member.has_new_work && !folder.has(name + stamp_of(member.counted().digest));
    if ((member.is_dropped || has_other_work) && folder.has(name)) {
      // A folder that the marker made, or release 2.0, has no stamp.
      const auto is_stamped = [&](const HandIn& one) { return folder.has(name + stamp_of(one.digest)); };
      if (!is_undone && member.shown && std::none_of(member.hand_ins.begin(), member.hand_ins.end(), is_stamped))
        folder.keep(name + stamp_of(member.shown->work), "");
      if (!is_undone) folder.keep(name + replaced_by(all.last_download), "");
      set_aside(key, folder);
    }
    if (is_undone && !member.is_dropped && !folder.has(name)) bring_back(all, member, folder);
  }
}

Sources sources_of(const Member& member, OutputFolder& folder) try {
  const std::string name = "sources/" + member.key;
  const intake::Submission& work = member.counted().work;
  if (!folder.has(name)) {
    std::vector<SourceFile> files = work.files;
    files.push_back({stamp_of(member.counted().digest).substr(1), ""});
    folder.create_folder(name, files);
  }
  if (work.readme) {
    const std::string given = fs::path(work.readme->name).filename();
    const std::string file = given == visible(given) && given.size() < 100 ? given : "README";
    const auto is_it = [&file](const SourceFile& source) { return source.name == file; };
    if (std::none_of(work.files.begin(), work.files.end(), is_it)) folder.publish(name + '/' + file, work.readme->text);
  }
  return read_sources(folder.path(name), work);
} catch (const fs::filesystem_error& error) {
  throw system_failure("use", error.path1().string(), error.code().value());
}

bool has_edits(const Member& member, const OutputFolder& folder) {
  const std::string name = "sources/" + member.key;
  return !member.has_new_work && folder.has(name) && differs_from(member.counted(), folder.path(name));
}

bool was_replaced_with_edits(const Member& member, const HandIn& hand_in, const OutputFolder& folder) {
  const std::vector<std::string> names = replaced_folders(member.key, folder);
  return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
    return folder.has(name + stamp_of(hand_in.digest)) && differs_from(hand_in, folder.path(name));
  });
}

}  // namespace reversi::marking::gradebook
