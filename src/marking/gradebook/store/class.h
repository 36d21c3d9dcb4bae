#pragma once

// This is the state of a class, which comes from replaying its record.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/intake/roster.h"
#include "marking/score/rubric.h"

namespace reversi::marking::gradebook {

/// A hand-in is one student's work in one download.
struct HandIn {
  intake::Student student;  ///< Its `submission` function is empty, since `work` holds the result.
  intake::Submission work;
  std::string digest{};                ///< It identifies the work.
  std::vector<std::uint64_t> order{};  ///< See intake::order_of().
  std::size_t download = 0;            ///< This is the number of the download that brought it.
  std::size_t time = 0;                ///< This many runs had finished before it arrived.

  /// Returns true only if the platform's own order says so.
  [[nodiscard]] bool is_later_than(const HandIn& other) const { return !other.order.empty() && order > other.order; }
};

/// The keys are headings of decisions.csv.
using ByColumn = std::map<std::string, std::string>;

/// This is one version of a student's row in decisions.csv.
struct DecisionRow {
  std::string digest;    ///< It is empty if the row decides nothing.
  ByColumn cells;        ///< Empty cells are left out. Releases before 2.2 recorded no cells.
  std::string work;      ///< The marker had last been shown the work with this digest.
  std::size_t time = 0;  ///< This many runs had finished before the row was read.
};

/// A snapshot holds all that a student's grade rests on. Looks come from comparing two of them.
struct Snapshot {
  /// This stands for a score or a repair that an earlier release did not record.
  static constexpr const char* kUnknown = "?";
  /// This stands among the doubts of a snapshot from an earlier release, which did not record them.
  static constexpr const char* kUnrecordedDoubts = "unrecorded";

  std::size_t download = 0;  ///< The student's last hand-in came with the download of this number.
  std::size_t row = 0;       ///< This is an index into Member::rows.
  std::string work;          ///< This is the digest of the hand-in that counts.
  std::string files;         ///< This is its fingerprint, which releases before 2.2 did not record.
  std::string repair;        ///< This is the digest of the sources if the marker has edited them, and otherwise empty.
  std::string rubric;        ///< This is the digest of the rubric.
  std::string timeout;
  std::string score;          ///< The automatic score reads like "16 of 20", and is empty if there is none.
  std::string default_score;  ///< The default rubric gives this score, which stays comparable when the rubric changes.
  std::string total;          ///< It is written like `score`.
  ByColumn scales;            ///< See scales_of().
  std::set<std::string> doubts;  ///< Each is a digest of one doubt and of what it is about.
  std::string open_look;         ///< An undo or an earlier release has left this look, which no comparison would find.

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

struct Member {
  std::string key;  ///< The key is NAME-ID as it was at first. It never changes, and names the pages and the sources.
  std::vector<HandIn> hand_ins;       ///< They are in the order of arrival. There is at least one.
  std::vector<DecisionRow> rows{{}};  ///< The first version is the empty row, and the last is the current one.
  std::optional<Snapshot> shown;      ///< The last finished run reported this.
  std::optional<Snapshot> accepted;   ///< The marker last settled this, or it passed as ordinary.
  bool has_new_work = false;          ///< Another hand-in has come to count since the last finished run.
  bool is_dropped = false;
  std::size_t rejoined = 0;  ///< If it is not 0, the download of this number brought the student back after a drop.

  /// Returns the hand-in that is marked: the last to arrive of those that no other is later than.
  [[nodiscard]] const HandIn& counted() const;
};

/// A download, or a drop, remembers what it changed, so that it can be undone.
struct Download {
  struct Before {
    std::size_t hand_ins = 0;
    bool is_dropped = false;
    std::size_t rejoined = 0;
    std::optional<Snapshot> accepted;
  };

  std::size_t number = 0;  ///< Numbers start at 1, and are never used again.
  std::string title;       ///< It is empty if a release before 2.2 recorded the download.
  std::map<std::string, std::vector<std::string>> remarks_before;
  std::size_t class_size = 0;              ///< The class had this many students before it.
  bool is_followed = false;                ///< Another download was given after it, and changed nothing.
  std::map<std::string, Before> before{};  ///< The keys are those of the members that it changed.
};

/// The marker gave a file, such as the rubric, at `path` while the folder of marks was at `out`. Both are absolute.
struct GivenFile {
  std::string path;
  std::string out;
};

struct Class {
  std::map<std::string, Member> members;  ///< They are indexed by key, and include those who were dropped.
  std::set<std::string> undone_keys;      ///< These were members only through a download that was undone.
  std::set<std::string> ever_undone;      ///< An undo has changed these at some time.
  std::vector<Download> downloads;        ///< Those that were undone are left out.
  std::size_t last_download = 0;          ///< This is the highest number so far.
  std::optional<Download> undone;         ///< It is set from an undo until a run has finished.
  std::string rubric_text, gradebook, column, timeout;  ///< Each is empty until it is given.
  std::map<std::string, GivenFile> given_files;         ///< The keys are "rubric" and "gradebook", like the options.
  Rubric rubric;
  std::vector<std::string> hand_parts;                      ///< These are the parts by hand of every rubric so far.
  std::map<std::string, std::vector<std::string>> remarks;  ///< The keys are the paths of downloads.
  std::size_t reports = 0;                                  ///< This many runs have finished.
  std::size_t inherited_downloads = 0;                      ///< Releases before 2.2 reported this many downloads.

  /// Returns the members who are not dropped, sorted by name.
  [[nodiscard]] std::vector<const Member*> students() const;
};

/// Says for each column of decisions.csv that takes points what they are out of.
[[nodiscard]] ByColumn scales_of(const Rubric& rubric);

/// Returns 0.8 for "16 of 20". An empty score is lower than any other.
[[nodiscard]] double share_of(const std::string& score);

[[nodiscard]] std::string digest_of(const std::vector<intake::SourceFile>& files);

}  // namespace reversi::marking::gradebook
