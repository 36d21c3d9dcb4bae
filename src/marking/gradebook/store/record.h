#pragma once

// A class is a list of entries that only grows, and all that is known of it comes from reading them in order. With the
// marker's decisions and repairs it is the whole truth: every other file can be made again.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/store/output_folder.h"
#include "marking/intake/roster.h"
#include "marking/score/rubric.h"

namespace reversi::marking::gradebook {

// Time is counted in reports, the runs that reached their end, since the marker has seen only what those have shown.

struct HandIn {
  intake::Student student;  ///< Without its reader.
  intake::Submission work;
  std::string digest{};                ///< Of its work.
  std::vector<std::uint64_t> order{};  ///< See intake::order_of().
  std::size_t time = 0;

  /// By the platform's own word.
  [[nodiscard]] bool is_later_than(const HandIn& other) const { return !other.order.empty() && order > other.order; }
};

/// The student's row of decisions.csv when it was last changed, and what it was then about.
struct Decided {
  std::string digest;  ///< Empty if nothing is decided.
  std::string work;
  std::map<std::string, std::string> scales;  ///< See scales_of().
  std::size_t time = 0;
};

/// A total as it was reported, and digests of what it came from, which are empty if an earlier release did not say.
struct ReportedTotal {
  std::string total;      ///< Such as "16 of 20", or empty.
  std::string fell_from;  ///< A higher one, while the fall awaits a look.
  std::string work, repair, decision, rubric;
};

struct Member {
  std::string key;  ///< NAME-ID as it first was. It is the student's for good, and names their pages and sources.
  std::vector<HandIn> hand_ins;  ///< As they arrived. There is at least one.
  std::set<std::string> works_seen;
  std::optional<std::size_t> returned;  ///< When the work that counts came back, if only its arrival says so.
  bool has_new_work = false;            ///< What counts has changed since the last report.
  bool is_dropped = false;
  Decided decided;
  std::optional<ReportedTotal> reported;

  /// The last to arrive of those that no other is later than.
  [[nodiscard]] const HandIn& counted() const;
};

struct Class {
  std::map<std::string, Member> members;       ///< By key, with those who were dropped.
  std::string rubric_text, gradebook, column;  ///< Empty if not known.
  Rubric rubric;
  std::vector<std::string> hand_parts;                      ///< Of every rubric so far.
  std::map<std::string, std::vector<std::string>> remarks;  ///< About each download, by its path.
  std::map<std::string, std::string> reported_scales;       ///< Of the last report's rubric.
  std::size_t reports = 0;

  /// Those who are in the class, by name.
  [[nodiscard]] std::vector<const Member*> students() const;
};

class ClassRecord {
 public:
  /// Empty for a new folder. Throws Failure if the record is missing, damaged or of a later version. Writes nothing.
  explicit ClassRecord(const OutputFolder& folder);

  [[nodiscard]] const Class& now() const { return now_; }

  /// If the download `is_whole_class`, everyone else is dropped. Returns warnings.
  std::vector<std::string> add_download(const intake::Roster& roster, const std::string& path, bool is_whole_class);

  /// An entry is its kind, whom or what it is about, and its values; see apply(). A mere repetition is not added.
  void add(const Row& entry);

  /// Stores all that was added, or nothing.
  void commit(OutputFolder& folder);

 private:
  void apply(const Row& entry);
  void apply_hand_in(const Row& entry);
  void add_hand_in(const std::string& key, const HandIn& hand_in);
  void take_over_release_1_1(const OutputFolder& folder);
  void take_over_list(const std::vector<Row>& rows, const OutputFolder& folder);

  Class now_;
  std::map<Row, std::string> last_said_;
  std::string text_;
  std::size_t committed_ = 0;
};

/// For each column of decisions.csv that takes points, what they are out of.
[[nodiscard]] std::map<std::string, std::string> scales_of(const Rubric& rubric);

[[nodiscard]] std::string digest_of(const std::vector<intake::SourceFile>& files);

}  // namespace reversi::marking::gradebook
