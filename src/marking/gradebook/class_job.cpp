#include "marking/gradebook/class_job.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "marking/gradebook/decisions.h"
#include "marking/gradebook/facts_cache.h"
#include "marking/gradebook/names.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/review/review.h"
#include "marking/gradebook/review/row_changes.h"
#include "marking/gradebook/store/saved_files.h"
#include "marking/gradebook/upload/upload.h"
#include "marking/intake/entry.h"
#include "support/io/interrupt.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"

namespace reversi::marking::gradebook {
namespace {

/// The folder of --out is no part of the download, so a student whose folder it is would vanish.
bool holds_marks(const std::string& folder, const std::string& out) {
  std::error_code error;
  if (std::filesystem::exists(folder + '/' + kHidden, error)) return true;
  if (!std::filesystem::equivalent(folder, out, error)) return false;
  const intake::Submission work = intake::load_submission(folder);
  if (work.files.empty()) return true;
  throw Failure(
      formatted("--out lies among the submissions and holds {}, which would not be marked; name another folder",
                visible(work.files[0].name)));
}

std::string real_path(const std::string& path) {
  std::error_code error;
  return (std::filesystem::weakly_canonical(std::filesystem::absolute(path), error) / "").string();
}

intake::Roster roster_of(const ClassJob& job, const Class& all) {
  for (const std::string& path : job.submissions) {
    if (real_path(path) == real_path(job.out)) throw Failure("--out must not be the submissions themselves");
    if (real_path(path).starts_with(real_path(job.out + "/sources"))) {
      throw Failure(
          "the folder sources in --out is for what has been marked; to mark your edits there, name no submissions");
    }
  }
  if (job.submissions.empty()) return {};
  std::vector<ComparableName> known;
  for (const auto& [key, member] : all.members) {
    known.emplace_back(intake::base_name(member.counted().student.name));
    known.emplace_back(key);
  }
  intake::Roster roster = intake::read_roster(
      job.submissions, [&job](const std::string& folder) { return holds_marks(folder, job.out); },
      [&known](std::string_view name) {
        return std::any_of(known.begin(), known.end(),
                           std::bind_front(&ComparableName::is_same_as, ComparableName(name)));
      });
  if (!roster.students.empty()) return roster;
  throw Failure(formatted(
      "found no student's work in {}; expected the download of a class, a folder for each student, or C files",
      visible(job.submissions[0])));
}

/// Release 1.1 kept no rubric, and the default must not silently take the place of the one that it marked by.
void require_known_rubric(const ClassJob& job, const Class& all) {
  if (!all.rubric_text.empty()) return;
  for (const auto& [key, member] : all.members) {
    const std::string total = member.shown.value_or(Snapshot()).total;
    if (total.empty() || total.ends_with(" of " + points_text(all.rubric.points))) continue;
    throw Failure(formatted("{} has scores such as {}; give its rubric with --rubric, this once", visible(job.out),
                            visible(total)));
  }
}

/// The marker names a student by the key, which is the name of the student's page and folder.
const Member& member_named(const std::string& name, const Class& all) {
  for (const auto& [key, member] : all.members) {
    if (folded(key) == folded(name)) return member;
  }
  throw Failure(formatted("no one in the class is called {}; write NAME-ID as in the names of the folders in sources",
                          visible(name)));
}

class ClassMarker {
 public:
  explicit ClassMarker(const ClassJob& job)
      : job_(job), folder_(job.out, job.before_write), record_(folder_), cache_(job, all(), folder_) {}

  ClassOutcome run() {
    const intake::Roster roster = roster_of(job_, all());
    const bool adds_to_class = !all().members.empty() && !roster.students.empty();
    try {
      take_in(roster);
    } catch (const Failure& failure) {
      // Otherwise the marker may mend the fault, run with --out alone, and miss the late work.
      if (adds_to_class)
        throw Failure(formatted("{}\nThe download was not added, so name it again in the next run.", failure.what()));
      throw;
    }
    record_.commit(folder_);

    if (decisions_.text != decisions_read_) {
      folder_.replace_markers_file(kDecisionsFile, decisions_.text,
                                   [this] { return decisions_on_disk() == decisions_read_; });
    }
    arrange_sources(all(), folder_);
    std::vector<Sources> sources(students_.size());
    for_each_student([&](std::size_t index) { sources[index] = sources_of(*students_[index], folder_); });
    const FactsCache::Found found = cache_.find(students_, sources);
    outcome_.unchanged = found.unchanged;
    std::vector<Evidence> evidence(students_.size());
    for_each_student(
        [&](std::size_t index) { evidence[index] = publish(index, std::move(sources[index]), found.facts[index]); });

    add_doubts_about_identity(all(), evidence);
    std::vector<Review> reviews(students_.size());
    for_each_student(
        [&](std::size_t index) { reviews[index] = review(all(), evidence[index], outcome_.book.students[index]); });
    if (decisions_on_disk() != decisions_.text) throw saved_during_run(folder_.path(kDecisionsFile));
    write_reports();

    // Only now has the marker been shown anything, so a run that dies earlier leaves nothing to settle.
    for (std::size_t index = 0; index < students_.size(); ++index)
      record_.add_snapshots(*students_[index], reviews[index].shown, reviews[index].accepted);
    record_.add({"report"});
    record_.commit(folder_);
    return std::move(outcome_);
  }

 private:
  [[nodiscard]] const Class& all() const { return record_.now(); }

  [[nodiscard]] std::string decisions_on_disk() const {
    return folder_.has(kDecisionsFile) ? read_table_file(folder_.path(kDecisionsFile)) : "";
  }

  void for_each_student(const std::function<void(std::size_t)>& work) const {
    for_each_in_parallel(students_.size(), job_.jobs, [&work](std::size_t index) {
      if (was_interrupted()) throw Interrupted();
      work(index);
    });
  }

  void warn(const std::vector<std::string>& warnings) {
    outcome_.warnings.insert(outcome_.warnings.end(), warnings.begin(), warnings.end());
  }

  /// Finds every fault in what the marker has given, and changes nothing about the class on the disk.
  void take_in(const intake::Roster& roster) {
    if (!job_.backend) prepare_to_run_programs();
    if (all().members.empty() && roster.students.empty())
      throw Failure(formatted("{} has no students yet; name the submissions", visible(job_.out)));
    check_saved_files(true, [this] { require_no_stray_sources(all(), folder_); });
    check_saved_files(job_.rubric.empty(), [this] { take_rubric(); });
    if (job_.timeout) record_.add({"timeout", "", formatted("{}", *job_.timeout)});
    take_acceptances();
    change_class(roster);
    take_decisions();
    check_saved_files(true, [this] { warn(require_no_newer_copies(all(), folder_)); });
    check_saved_files(job_.gradebook.empty() && job_.column.empty(), [this] { take_export(); });
    if (std::any_of(students_.begin(), students_.end(), std::mem_fn(&Member::has_new_work))) cache_.prepare();
  }

  /// If a file that the marker has saved cannot be used, the uploads of the last run are out of date and are removed.
  /// A mistake in this run's own options leaves them.
  void check_saved_files(bool withdraws_uploads, const std::function<void()>& step) try {
    step();
  } catch (const Failure&) {
    for (const auto& [name, digests] : folder_.manifest()) {
      if (withdraws_uploads && (name.starts_with("upload.") || name.starts_with("feedback.")))
        folder_.remove_published(name);
    }
    throw;
  }

  /// Returns the file of an option if it is given, or else the one that was given before if that has changed since.
  std::string file_of(const char* option, const std::string& given,
                      const std::function<bool(const std::string&)>& has_changed) {
    if (!given.empty()) {
      record_.add(given_file_entry(option, given, job_.out));
      return given;
    }
    std::string changed = changed_file(all(), option, job_.out, has_changed);
    if (!changed.empty()) warn({visible(changed) + " has changed since it was given, and is used as it is now"});
    return changed;
  }

  void take_rubric() {
    const std::string file = file_of("rubric", job_.rubric, [this](const std::string& path) {
      return rubric_text(load_rubric(path)) != rubric_text(all().rubric);
    });
    if (file.empty()) require_known_rubric(job_, all());
    record_.add({"rubric", "", rubric_text(file.empty() ? all().rubric : load_rubric(file))});
  }

  void take_acceptances() {
    for (const std::string& name : job_.accepts) {
      for (const Member* member : name == "all" ? all().students() : std::vector{&member_named(name, all())}) {
        if (member->shown) record_.settle(*member, member->shown->row);
      }
    }
  }

  void change_class(const intake::Roster& roster) {
    Gradebook& book = outcome_.book;
    book.out = job_.out;
    book.real_out = std::filesystem::path(real_path(job_.out)).parent_path();
    if (job_.sandbox != SandboxMode::kOn)
      book.options = job_.sandbox == SandboxMode::kOff ? " --sandbox off" : " --sandbox auto";
    if (job_.undoes) {
      book.undo_changes = record_.undo([this](const Member& member) { return has_edits(member, folder_); });
      book.undone = all().undone->title.empty()
                        ? "the last download"
                        : joined(intake::split(all().undone->title, "\n"), " ", [](std::string_view path) {
                            return visible(path.substr(0, path.find_last_not_of('/') + 1));
                          });
    }
    if (!roster.students.empty()) take_download(roster);
    std::set<std::string> keys;
    for (const std::string& name : job_.drops) keys.insert(member_named(name, all()).key);
    warn(record_.drop(keys));
    students_ = all().students();
    if (students_.empty()) throw Failure("no one would be left in the class");
  }

  void take_download(const intake::Roster& roster) {
    std::map<const Member*, std::string> works;
    for (const Member* member : all().students()) works[member] = member->counted().digest;
    warn(record_.add_download(roster, joined(job_.submissions, "\n", real_path), job_.replaces_class));
    // Moodle numbers its participants anew for each assignment, so there other work comes as a second row of one name.
    std::multiset<std::string> newcomers;
    for (const Member* member : all().students()) {
      if (!works.contains(member)) newcomers.insert(member->counted().student.name);
    }
    const std::size_t replaced = std::count_if(works.begin(), works.end(), [&newcomers](const auto& one) {
      const HandIn& counted = one.first->counted();
      return one.first->is_dropped || counted.digest != one.second || !newcomers.extract(counted.student.name).empty();
    });
    if (2 * replaced <= works.size()) return;
    outcome_.book.remarks.push_back(
        formatted("this download has other work, or none, for {} of {} in the class; if it is the wrong one, take it "
                  "back with: {} --undo",
                  replaced, works.size(), outcome_.book.command(job_.out)));
  }

  void take_decisions() {
    decisions_read_ = decisions_on_disk();
    decisions_ = read_decisions(folder_.path(kDecisionsFile), decisions_read_, all());
    for (const Member* member : students_) {
      // A whole file is more often lost, or saved under another name, than taken back.
      if (decisions_read_.empty() && !member->rows.back().digest.empty()) {
        throw Failure(
            formatted("{} had decisions, and is missing or empty; put it back, or start anew from the line {}",
                      visible(folder_.path(kDecisionsFile)), joined(kDecisionColumns, ",")));
      }
      const Decisions::Row& row = decisions_.by_key.at(member->key);
      const bool has_changed = row.digest != member->rows.back().digest;
      record_.add_decision(*member, row.digest, row.cells);
      if (has_changed && answers_looks(all(), *member)) record_.settle(*member, member->rows.size() - 1);
      outcome_.book.students.push_back(unmarked(*member));
    }
  }

  void take_export() {
    const std::string file = file_of("gradebook", job_.gradebook, [this](const std::string& path) {
      return read_table_file(path) != all().gradebook;
    });
    const std::string text = file.empty() ? all().gradebook : read_table_file(file);
    if (file.empty() && text.empty()) {
      if (!job_.column.empty()) throw Failure("--column is for an export, given with --gradebook");
      return;
    }
    upload_.emplace(file.empty() ? "the last run's export" : file, text, job_.column, all().column);
    if (!file.empty() && !upload_->fill(outcome_.book.students).matches_anyone)
      throw Failure(formatted("no one in {} is in this class; is it the export of another?", visible(file)));
    record_.add({"export", "", text, upload_->heading()});
  }

  Evidence publish(std::size_t index, Sources sources, const Facts& facts) {
    const Member& member = *students_[index];
    Marked marked =
        mark_student(member, std::move(sources), facts, all().rubric, decisions_.by_key.at(member.key).decision);
    Evidence evidence = evidence_about(all(), member, marked, facts, folder_);
    const std::string stem = "students/" + member.key;
    const std::string page = student_page(marked);
    const std::string text = student_text(marked);
    folder_.publish(stem + ".txt", text);
    marked.result.page = folder_.publish(stem + ".html", page);
    marked.result.feedback = feedback_file(marked.result, page, text);
    outcome_.book.students[index] = std::move(marked.result);
    return evidence;
  }

  void write_uploads(Gradebook& book) {
    GradesUpload::Filled filled;
    filled.step.text =
        "to fill in the gradebook of Canvas, Moodle or Brightspace, export it and run again with --gradebook FILE";
    if (upload_) {
      filled = upload_->fill(book.students);
      filled.step.file = folder_.publish("upload.csv", filled.text);
    }
    book.steps.push_back(filled.step);
    hand_back_feedback(book, upload_ ? &filled.confirmed : nullptr, folder_);
  }

  void write_reports() {
    Gradebook& book = outcome_.book;
    std::map<std::string_view, int> bearers;
    std::map<intake::Platform, int> users{{intake::Platform::kNone, 0}};
    for (const StudentResult& one : book.students) {
      ++bearers[one.name];
      if (one.platform != intake::Platform::kNone && ++users[one.platform] > users[book.platform])
        book.platform = one.platform;
    }
    for (StudentResult& one : book.students) one.has_namesake = bearers[one.name] > 1;
    for (const auto& [download, remarks] : all().remarks) {
      for (const std::string& remark : remarks) {
        if (std::count(book.remarks.begin(), book.remarks.end(), remark) == 0) book.remarks.push_back(remark);
      }
    }
    if (!folder_.list("replaced").empty())
      book.remarks.emplace_back("earlier sources, with any edits of yours, are in replaced/");
    book.by_hand = all().rubric.by_hand;
    book.has_earlier_run = all().reports > 0;
    write_uploads(book);
    book.grades_file = folder_.publish("grades.csv", grades_csv(book));
    outcome_.index_file = folder_.publish("index.html", class_page(book));
    warn(folder_.write_published());
  }

  const ClassJob& job_;
  OutputFolder folder_;
  ClassRecord record_;
  FactsCache cache_;
  std::vector<const Member*> students_;
  std::string decisions_read_;
  Decisions decisions_;
  std::optional<GradesUpload> upload_;
  ClassOutcome outcome_;
};

}  // namespace

ClassOutcome mark_class(const ClassJob& job) { return ClassMarker(job).run(); }

}  // namespace reversi::marking::gradebook
