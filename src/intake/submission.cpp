#include "intake/submission.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <mutex>

#include "intake/listing.h"
#include "intake/old_roster.h"
#include "intake/tidy.h"
#include "intake/work.h"
#include "io/ascii.h"
#include "io/files.h"

namespace reversi::intake {

bool is_c_name(std::string_view name) { return in_lower_case(name).ends_with(".c"); }

Submission submission_of(const Entries& entries) {
  Work work = read_work(entries);
  for (SourceFile& file : work.files) {
    MemorySource source(file.text);
    TextDecoder decoder(source);
    std::string text;
    std::array<char, 4096> block{};
    for (std::ptrdiff_t count = 0; (count = decoder.read(block)) > 0;) text.append(block.data(), count);
    file.text = text;
  }
  std::sort(work.files.begin(), work.files.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  if (work.refusal.empty() &&
      std::none_of(work.files.begin(), work.files.end(), [](const auto& file) { return is_c_name(file.name); })) {
    work.refusal = visible(work.files[0].name) + " is C++, and the assignment is in C";
    work.files.clear();
  }
  return {work.files, work.refusal, work.notes, work.doubts, std::nullopt};
}

Submission load_submission(const std::string& path) try {
  namespace fs = std::filesystem;
  if (fs::is_directory(path)) return submission_of(list_own_folder(path));
  if (!is_plain_file(path)) throw Failure(visible(path) + " is not a regular file");
  const fs::path folder = fs::absolute(path).parent_path();
  Entries entries;
  std::vector<std::string> names{std::string(last_name(path))};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!is_plain_file(folder / names[index])) continue;
    const std::string text = read_file(folder / names[index]);
    entries.push_back({names[index], Entry::Kind::kFile, text.size(), [text] { return std::string(text); }});
    for (const std::string& name : included_paths({names[index], text})) {
      if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
  }
  return submission_of(entries);
} catch (const std::runtime_error& failure) {
  return {{}, failure.what(), {}, {}, std::nullopt};
}

Roster read_roster(const std::vector<std::string>& paths, const FolderFilter& passes_over) {
  const Owners owners = make_roster(list_download(paths, passes_over));
  Roster roster{owners.platform, {}, owners.strays, owners.warnings};
  const auto reading = std::make_shared<std::mutex>();
  for (const Owner& owner : owners.students) {
    const auto read = [owner, reading] {
      const std::lock_guard lock(*reading);
      Submission submission = submission_of(owner.files);
      submission.notes.insert(submission.notes.end(), owner.notes.begin(), owner.notes.end());
      submission.doubts.insert(submission.doubts.end(), owner.doubts.begin(), owner.doubts.end());
      return submission;
    };
    roster.students.push_back({owner.name, owner.id, owner.late, owner.platform, false, owner.uploads, read});
  }
  return roster;
}

}  // namespace reversi::intake
