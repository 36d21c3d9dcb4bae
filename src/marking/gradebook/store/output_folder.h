#pragma once

// The folder of --out. It knows which files are ours and unedited, and replaces no others. Every file appears whole or
// not at all, so a run may be killed at any moment.

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/io/descriptor.h"
#include "support/io/failure.h"

namespace reversi::marking::gradebook {

[[nodiscard]] bool is_output_folder(const std::string& path);

/// Safe from any thread. Everything throws Failure when the system refuses.
class OutputFolder {
 public:
  /// Creates the folder if need be, and locks it against another run.
  explicit OutputFolder(std::string path);

  /// Writes a file such as "grades.csv" and returns its name. If someone else's file has that name, or ours was edited,
  /// the name is "grades.new.csv", "grades.new2.csv" or the next that is free.
  std::string publish(const std::string& name, std::string_view bytes);

  /// Ends a whole run: removes our unedited files that it did not publish, such as the page of a student who was
  /// dropped.
  void remove_outdated();

  /// The names that earlier runs published.
  [[nodiscard]] std::vector<std::string> written_before() const;

  /// For the one file that we add to although it is the marker's. It may be a link to a shared one.
  void replace_markers_file(const std::string& name, std::string_view bytes) const;

  struct Diversion {
    std::string spared;
    std::string written;
  };
  [[nodiscard]] const std::vector<Diversion>& diversions() const { return diversions_; }

  /// What is kept for the next run, in a hidden folder that is ours alone.
  [[nodiscard]] std::optional<std::string> recall(const std::string& name) const;
  void keep(const std::string& name, std::string_view bytes);

  [[nodiscard]] std::string path(const std::string& name) const { return path_ + '/' + name; }
  [[nodiscard]] std::string own_path(const std::string& name) const { return path(".reversi-mark/" + name); }

  /// For a file in the hidden folder that cannot be read.
  [[nodiscard]] Failure damaged(const std::string& name) const;

 private:
  enum class State { kAbsent, kOurs, kForeign };

  [[nodiscard]] State state_of(const std::string& name, std::string& found_digest) const;
  void read_ledger();
  void replace(const std::string& file, std::string_view bytes);

  std::string path_;
  Descriptor lock_;
  std::mutex mutex_;
  std::map<std::string, std::set<std::string>> ledger_;  ///< For each name, the digests that we may have left there.
  std::map<std::string, std::string> published_;
  std::vector<Diversion> diversions_;
};

}  // namespace reversi::marking::gradebook
