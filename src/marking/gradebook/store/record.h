#pragma once

// The record of a class is an append-only log, and the state of the class comes from replaying it. Together with the
// marker's decisions and repairs it is the whole truth: every other file can be made again.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/store/class.h"
#include "marking/gradebook/store/output_folder.h"

namespace reversi::marking::gradebook {

class ClassRecord {
 public:
  /// A new folder gives an empty record. Throws Failure if the record is damaged or of a later version. It writes
  /// nothing.
  explicit ClassRecord(const OutputFolder& folder);

  [[nodiscard]] const Class& now() const { return now_; }

  /// These three return what to tell the marker. If the download `is_whole_class`, everyone else is dropped.
  std::vector<std::string> add_download(const intake::Roster& roster, const std::string& path, bool is_whole_class);
  std::vector<std::string> drop(const std::set<std::string>& keys);
  /// Takes back the last download or drop. `is_repaired` says whether the marker has edited a member's present sources.
  /// Throws Failure if only the first download is left.
  std::vector<std::string> undo(const std::function<bool(const Member&)>& is_repaired);

  void add_decision(const Member& member, const std::string& digest, const ByColumn& cells);
  /// Accepts what the member was last shown as, with the version of the row that has the index `row`.
  void settle(const Member& member, std::size_t row);
  void add_snapshots(const Member& member, const Snapshot& shown, const Snapshot& accepted);

  /// An entry is its kind, whom or what it is about, and its values; see apply(). A setting that has not changed is not
  /// added again.
  void add(const Row& entry);

  /// Stores all that was added, or nothing.
  void commit(OutputFolder& folder);

 private:
  /// Releases before 2.2 recorded this in place of snapshots.
  struct EarlierState {
    Row total;        ///< This is the last entry of the kind "total".
    ByColumn scales;  ///< The points in the decision were given out of these.
  };

  void apply(const Row& entry);
  void apply_setting(const Row& entry);
  void apply_hand_in(const Row& entry);
  void apply_decision(const Row& entry);
  void apply_settled(const Row& entry);
  void apply_undo(const Row& entry);
  void open_download(const std::string& title);
  Member& member_in_download(const std::string& key);
  void add_remarks(const intake::Roster& roster, const std::string& path, bool is_whole_class);
  void add_hand_in(const std::string& key, const HandIn& hand_in);

  void take_over_release_1_1(const OutputFolder& folder);
  void take_over_list(const std::vector<Row>& rows, const OutputFolder& folder);
  void take_over_totals(const OutputFolder& folder);

  Class now_;
  bool is_download_open_ = false;  ///< No run has finished since the last download began.
  std::map<std::string, EarlierState> earlier_;
  ByColumn reported_scales_;
  std::map<Row, std::string> last_settings_;
  std::string text_;
  std::size_t committed_ = 0;
};

}  // namespace reversi::marking::gradebook
