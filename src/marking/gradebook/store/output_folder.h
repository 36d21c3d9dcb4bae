#pragma once

// OutputFolder is the only code that writes to the folder of --out. Its manifest says which files are ours and
// unedited, and it replaces no others. Every file appears whole or not at all, so a run may be killed at any moment.

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/submission.h"
#include "support/io/descriptor.h"
#include "support/io/failure.h"

namespace reversi::marking::gradebook {

inline const std::string kHidden = ".reversi-mark/";
inline const std::string kRecordFile = kHidden + "class";

/// Everything throws Failure when the system refuses. After the first write, publish() and keep() are safe from any
/// thread.
class OutputFolder {
 public:
  /// Locks the folder against another run, and refuses one that has lost its record. The first write creates a new one.
  /// `before_write` is called ahead of each change to the disk.
  explicit OutputFolder(std::string path, std::function<void()> before_write = {});
  ~OutputFolder();

  /// The result spells accents as the disk does, since some file systems take them apart.
  [[nodiscard]] std::string path(const std::string& name) const;
  [[nodiscard]] bool has(const std::string& name) const;
  /// Returns an empty string if there is no such file.
  [[nodiscard]] std::string read(const std::string& name) const;
  /// Returns the names in a folder, with their accents composed. A missing folder has none.
  [[nodiscard]] std::set<std::string> list(const std::string& name) const;
  [[nodiscard]] Failure damaged(const std::string& name) const;

  /// Writes a hidden file, which is ours alone. With `must_sync`, the file survives a power cut.
  void keep(const std::string& name, std::string_view bytes, bool must_sync = false);

  /// Writes decisions.csv, the one file of the marker's that we add to. It may be a link to a shared one. Throws unless
  /// `is_as_read` holds at the last moment.
  void replace_markers_file(const std::string& name, std::string_view bytes, const std::function<bool()>& is_as_read);

  /// Creates the folder atomically. Otherwise a file that a crash kept out would look as if the marker had deleted it.
  void create_folder(const std::string& name, const std::vector<intake::SourceFile>& files);
  void move(const std::string& from, const std::string& to, const std::function<bool()>& is_as_read = {});

  /// Queues a file such as "grades.csv" and returns its name. If someone else's file has that name, or ours was edited,
  /// the name is "grades.new.csv", "grades.new2.csv" or the next that is free.
  std::string publish(const std::string& name, std::string bytes);
  /// Writes the queued files, and removes our other unedited files, such as a dropped student's page. Returns warnings.
  std::vector<std::string> write_published();

  /// Removes a file that an earlier run published, unless it was edited.
  void remove_published(const std::string& name);

  /// Maps each name that was published before to the digests of the versions that we may have left there.
  [[nodiscard]] const auto& manifest() const { return manifest_; }

 private:
  [[nodiscard]] bool is_foreign(const std::string& name) const;
  void lock();
  void begin_write();
  void write(const std::string& file, std::string_view bytes, bool must_sync);
  void write_manifest();

  std::string path_;
  std::function<void()> before_write_;
  Descriptor lock_;
  std::mutex mutex_;
  std::map<std::string, std::set<std::string>> manifest_;
  std::map<std::string, std::string> published_;
  std::vector<std::string> warnings_;
};

[[nodiscard]] Failure saved_during_run(const std::string& path);

}  // namespace reversi::marking::gradebook
