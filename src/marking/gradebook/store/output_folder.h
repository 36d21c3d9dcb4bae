#pragma once

// The folder of --out, and the only code that writes there. It knows which files are ours and unedited, and replaces no
// others. Every file appears whole or not at all, so a run may be killed at any moment.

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

  /// With accents as they are on the disk, since some file systems take them apart.
  [[nodiscard]] std::string path(const std::string& name) const;
  [[nodiscard]] bool has(const std::string& name) const;
  /// Empty if there is no such file.
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] Failure damaged(const std::string& name) const;

  /// For the hidden folder, which is ours alone. What `must_sync` outlasts a power cut as well.
  void keep(const std::string& name, std::string_view bytes, bool must_sync = false);

  /// For the one file that we add to although it is the marker's. It may be a link to a shared one. Throws unless
  /// `is_as_read` holds at the last moment.
  void replace_markers_file(const std::string& name, std::string_view bytes, const std::function<bool()>& is_as_read);

  /// A folder appears whole too, or a file that an interruption kept out would count as one that the marker deleted.
  void create_folder(const std::string& name, const std::vector<intake::SourceFile>& files);
  void move(const std::string& from, const std::string& to, const std::function<bool()>& is_as_read = {});

  /// Takes a file such as "grades.csv" and returns its name. If someone else's file has that name, or ours was edited,
  /// the name is "grades.new.csv", "grades.new2.csv" or the next that is free.
  std::string publish(const std::string& name, std::string bytes);
  /// Writes them all, and removes our other unedited files, such as a dropped student's page. Returns warnings.
  std::vector<std::string> write_published();

  /// For each name that was published before, the digests that we may have left there.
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
