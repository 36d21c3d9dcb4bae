#include "marking/gradebook/class_job.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <memory>

#include "marking/gather.h"
#include "marking/gradebook/decisions.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/store/digest.h"
#include "marking/gradebook/store/enrol.h"
#include "marking/gradebook/upload/upload.h"
#include "support/io/files.h"
#include "support/io/interrupt.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"

namespace reversi::marking::gradebook {
namespace {

/// This compiles a trial program, and refuses without a compiler or a sandbox.
std::unique_ptr<Gatherer> gatherer_for(const ClassJob& job) {
  GatherOptions options;
  options.sandbox = job.sandbox;
  options.secrets = job.submissions;
  options.secrets.push_back(job.out);
  return std::make_unique<Gatherer>(std::move(options));
}

/// What is known of a gatherer without making one.
std::string setting_of(const ClassJob& job) {
  const char* const compiler = std::getenv("CC");
  return digest(
      formatted("{} {} {}", REVERSI_RELEASE, static_cast<int>(job.sandbox), compiler != nullptr ? compiler : ""));
}

/// The folder of --out is no part of the download, so a student whose folder it is would vanish.
bool holds_marks(const std::string& folder, const std::string& out) {
  if (is_output_folder(folder)) return true;
  std::error_code error;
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

intake::Roster roster_of(const ClassJob& job) {
  for (const std::string& path : job.submissions) {
    if (real_path(path) == real_path(job.out)) throw Failure("--out must not be the submissions themselves");
    if (real_path(path).starts_with(real_path(job.out + "/sources"))) {
      throw Failure(
          "the folder sources in --out is for what has been marked; to mark your edits there, name no submissions");
    }
  }
  if (job.submissions.empty()) return {};
  intake::Roster roster =
      intake::read_roster(job.submissions, [&job](const std::string& folder) { return holds_marks(folder, job.out); });
  if (!roster.students.empty()) return roster;
  throw Failure(formatted(
      "found no student's work in {}; expected the download of a class, a folder for each student, or C files",
      visible(job.submissions[0])));
}

/// Version 1.1 kept no rubric, and the default must not silently take the place of the one that it marked by.
Rubric rubric_of(const ClassJob& job, const ClassList& list) {
  if (job.rubric) return *job.rubric;
  Rubric rubric = parse_rubric(list.rubric, "the rubric of the last run");
  for (const Enrolled& one : list.students) {
    if (!list.rubric.empty() || one.first_score.empty() ||
        one.first_score.ends_with(" of " + points_text(rubric.points)))
      continue;
    throw Failure(formatted("{} has scores such as {}; give its rubric with --rubric, this once", visible(job.out),
                            visible(one.first_score)));
  }
  return rubric;
}

class ClassMarker {
 public:
  /// `gatherer` may be null. It is then made only if something has to be compiled.
  ClassMarker(const ClassJob& job, std::unique_ptr<Gatherer> gatherer)
      : job_(job),
        gatherer_(std::move(gatherer)),
        folder_(job.out),
        list_(load_class(folder_)),
        rubric_(rubric_of(job, list_)) {}

  ClassOutcome run(const intake::Roster& roster) {
    take_in(roster);
    for_each_student(
        [this](std::size_t index) { states_[index].sources = sources_of(list_.students[index], folder_); });
    std::vector<std::size_t> pending = recall_facts();
    if (!pending.empty() && !gatherer_) {
      start_gatherer();
      // The compiler may have changed, and one class is marked by one compiler.
      pending = recall_facts();
    }
    for_each_student([this](std::size_t index) {
      if (states_[index].facts) publish(index, *states_[index].facts);
    });
    mark_afresh(pending);
    write_reports();
    return std::move(outcome_);
  }

 private:
  /// What is known of a student during the run.
  struct StudentState {
    std::string look;  ///< At the decision.
    Sources sources;
    std::optional<Facts> facts;  ///< If nothing has to be compiled.
  };

  void for_each_student(const std::function<void(std::size_t)>& work) const {
    for_each_in_parallel(states_.size(), job_.jobs, [&work](std::size_t index) {
      if (was_interrupted()) throw Interrupted();
      work(index);
    });
  }

  void start_gatherer() {
    if (!gatherer_) gatherer_ = gatherer_for(job_);
  }

  void choose_upload() {
    if (!job_.gradebook.empty()) list_.gradebook = read_table_file(job_.gradebook);
    if (job_.gradebook.empty() && list_.gradebook.empty()) {
      if (!job_.column.empty()) throw Failure("--column is for an export, given with --gradebook");
      return;
    }
    upload_.emplace(job_.gradebook.empty() ? "the last run's export" : job_.gradebook, list_.gradebook, job_.column,
                    list_.column);
    list_.column = upload_->heading();
  }

  /// Reads all that the marker has given, and only then stores it.
  void take_in(const intake::Roster& roster) {
    choose_upload();
    std::map<std::string, std::string> work_seen;
    for (const Enrolled& one : list_.students) {
      if (!one.versions.empty()) work_seen[one.page] = one.versions.back();
    }
    const Enrolment enrolment = enrol(list_, roster, joined(job_.submissions, "\n", real_path), job_.replaces_class);
    if (list_.students.empty())
      throw Failure(formatted("{} has no students yet; name the submissions", visible(job_.out)));
    for (const Enrolled& one : list_.students) {
      if (!one.versions.empty()) continue;
      throw Failure(formatted("{} no longer holds the work of {}; name the whole class's download, this once",
                              visible(job_.out), visible(one.page)));
    }
    const std::string path = folder_.path(kDecisionsFile);
    const std::string before = is_plain_file(path) ? read_table_file(path) : "";
    decisions_ = read_decisions(path, before, list_.students, rubric_);
    outcome_.warnings = enrolment.warnings;
    for (Enrolled& one : list_.students) {
      const bool was_decided = !one.decision.empty();
      const std::string& seen = work_seen.try_emplace(one.page, one.versions.back()).first->second;
      states_.push_back({track_decision(one, decisions_.of_student[states_.size()], seen, rubric_), {}, {}});
      if (was_decided && one.decision.empty())
        outcome_.warnings.push_back(
            formatted("the decision about {} is gone from {}", visible(one.page), kDecisionsFile));
    }

    if (!enrolment.outdated.empty()) start_gatherer();
    outcome_.book.students.resize(states_.size());
    for (const std::string& page : enrolment.outdated) {
      if (const std::optional<std::string> name = set_sources_aside(page, folder_)) {
        list_.remarks.emplace_back(
            "", formatted("earlier sources, with any edits of yours, are now in {}", visible(*name)));
      }
    }
    list_.rubric = rubric_text(rubric_);
    save_class(folder_, list_);
    if (decisions_.text != before) folder_.replace_markers_file(kDecisionsFile, decisions_.text);
  }

  [[nodiscard]] std::string facts_file(std::size_t index) const {
    return "facts/" + list_.students[index].page + ".jsonl";
  }

  /// The first line of a file of facts. The second is the facts, which carry a version of their own.
  [[nodiscard]] std::string heading_for(std::size_t index) const {
    return formatted("{{\"version\":1,\"gathered_from\":\"{}\"}}\n",
                     digest(fingerprint_ + digest_of(states_[index].sources.work.files)));
  }

  /// Returns those whose work has to be compiled. Without a gatherer, the last one counts if it was set up alike.
  std::vector<std::size_t> recall_facts() {
    const std::string setting = setting_of(job_);
    if (gatherer_) folder_.keep("gatherer", setting + gatherer_->fingerprint());
    const std::string last = folder_.recall("gatherer").value_or("");
    fingerprint_ = last.starts_with(setting) ? last.substr(setting.size()) : "";
    for_each_student([this](std::size_t index) { states_[index].facts = kept_facts(index); });
    std::vector<std::size_t> pending;
    outcome_.unchanged = 0;
    for (std::size_t index = 0; index < states_.size(); ++index) {
      if (!states_[index].facts) pending.push_back(index);
      if (states_[index].facts && states_[index].sources.work.refusal.empty()) ++outcome_.unchanged;
    }
    return pending;
  }

  [[nodiscard]] std::optional<Facts> kept_facts(std::size_t index) const {
    if (const std::string& refusal = states_[index].sources.work.refusal; !refusal.empty()) return refused(refusal);
    const std::string heading = heading_for(index);
    const std::string kept = folder_.recall(facts_file(index)).value_or("");
    return kept.starts_with(heading) ? facts_from_json(kept.substr(heading.size())) : std::nullopt;
  }

  void mark_afresh(const std::vector<std::size_t>& pending) {
    if (pending.empty()) return;
    gatherer_->gather_each(
        pending.size(), job_.jobs, [&](std::size_t turn) { return states_[pending[turn]].sources.work; },
        [&](std::size_t turn, const Submission& /*work*/, const Facts& facts) {
          const std::size_t index = pending[turn];
          const std::string json = facts_to_json(facts);
          folder_.keep(facts_file(index), heading_for(index) + json);
          // By way of the JSON, so that this run's pages are those of the next.
          publish(index, facts_from_json(json).value());
        });
  }

  void publish(std::size_t index, const Facts& facts) {
    StudentState& state = states_[index];
    Marked marked =
        mark_student(list_.students[index], std::move(state.sources), facts, rubric_, decisions_.of_student[index]);
    if (!state.look.empty()) marked.standing.looks.push_back(state.look);
    const std::string stem = "students/" + list_.students[index].page;
    const std::string page = student_page(marked);
    const std::string text = student_text(marked);
    folder_.publish(stem + ".txt", text);
    marked.standing.page = folder_.publish(stem + ".html", page);
    marked.standing.feedback = feedback_file(marked.standing, page, text);
    outcome_.book.students[index] = std::move(marked.standing);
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

    FeedbackZip zip = feedback_zip(book, upload_ ? &filled.confirmed : nullptr);
    if (!zip.bytes.empty()) zip.step.file = folder_.publish("feedback.zip", zip.bytes);
    book.steps.push_back(zip.step);
  }

  void write_reports() {
    Gradebook& book = outcome_.book;
    std::map<std::string_view, int> bearers;
    std::map<intake::Platform, int> users{{intake::Platform::kNone, 0}};
    for (const Standing& one : book.students) {
      ++bearers[one.name];
      if (one.platform != intake::Platform::kNone && ++users[one.platform] > users[book.platform])
        book.platform = one.platform;
    }
    for (Standing& one : book.students) one.has_namesake = bearers[one.name] > 1;
    for (const auto& remark : list_.remarks) {
      if (std::find(book.remarks.begin(), book.remarks.end(), remark.second) == book.remarks.end())
        book.remarks.push_back(remark.second);
    }
    book.by_hand = rubric_.by_hand;
    write_uploads(book);
    book.grades_file = folder_.publish("grades.csv", grades_csv(book));
    outcome_.index_file = folder_.publish("index.html", class_page(book));
    folder_.remove_outdated();
    for (const auto& [spared, written] : folder_.diversions()) {
      outcome_.warnings.push_back(formatted("{} was edited or is not ours, so it stays as it is; the new one is {}",
                                            visible(folder_.path(spared)), visible(folder_.path(written))));
    }
  }

  const ClassJob& job_;
  std::unique_ptr<Gatherer> gatherer_;
  std::string fingerprint_;
  OutputFolder folder_;
  ClassList list_;
  const Rubric rubric_;
  std::optional<GradesUpload> upload_;
  Decisions decisions_;
  std::vector<StudentState> states_;
  ClassOutcome outcome_;
};

}  // namespace

ClassOutcome mark_class(const ClassJob& job) {
  const intake::Roster roster = roster_of(job);
  prepare_to_run_programs();
  if (is_output_folder(job.out)) return ClassMarker(job, nullptr).run(roster);
  // A wrong export or compiler is refused before the folder is made.
  if (!job.gradebook.empty()) std::ignore = GradesUpload(job.gradebook, read_table_file(job.gradebook), job.column);
  return ClassMarker(job, gatherer_for(job)).run(roster);
}

}  // namespace reversi::marking::gradebook
