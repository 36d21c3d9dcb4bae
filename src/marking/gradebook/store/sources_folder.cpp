#include "marking/gradebook/store/sources_folder.h"

#include <algorithm>
#include <filesystem>

#include "marking/gradebook/names.h"
#include "marking/intake/listing.h"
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
    if (intake::is_hidden(name) || !intake::holds_program(intake::list_named({path}, {}))) continue;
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
