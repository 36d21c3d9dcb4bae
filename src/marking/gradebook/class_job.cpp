#include "marking/gradebook/class_job.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <memory>

#include "marking/gradebook/decisions.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/store/digest.h"
#include "marking/gradebook/upload/upload.h"
#include "support/io/files.h"
#include "support/io/interrupt.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"

namespace reversi::marking::gradebook {
namespace {

/// This compiles a trial program, and refuses without a compiler or a sandbox.
GatherBackend backend_for(const ClassJob& job) {
  if (job.backend) return *job.backend;
  GatherOptions options;
  options.sandbox = job.sandbox;
  options.secrets = job.submissions;
  options.secrets.push_back(job.out);
  const auto gatherer = std::make_shared<Gatherer>(std::move(options));
  return {gatherer->fingerprint(), std::bind_front(&Gatherer::gather_each, gatherer)};
}

/// What is known of a backend without making one.
std::string setting_of(const ClassJob& job) {
  const char* const compiler = std::getenv("CC");
  return digest(
      formatted("{} {} {}", REVERSI_RELEASE, static_cast<int>(job.sandbox), compiler != nullptr ? compiler : ""));
}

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

/// Release 1.1 kept no rubric, and the default must not silently take the place of the one that it marked by.
Rubric rubric_of(const ClassJob& job, const Class& all) {
  if (job.rubric || !all.rubric_text.empty()) return job.rubric.value_or(all.rubric);
  for (const auto& [key, member] : all.members) {
    const std::string& total = member.reported->total;
    if (total.empty() || total.ends_with(" of " + points_text(all.rubric.points))) continue;
    throw Failure(formatted("{} has scores such as {}; give its rubric with --rubric, this once", visible(job.out),
                            visible(total)));
  }
  return all.rubric;
}

class ClassMarker {
 public:
  explicit ClassMarker(const ClassJob& job) : job_(job), folder_(job.out, job.before_write), record_(folder_) {}

  ClassOutcome run(const intake::Roster& roster) {
    take_in(roster);
    record_.commit(folder_);

    if (decisions_.text != decisions_read_) {
      folder_.replace_markers_file(kDecisionsFile, decisions_.text,
                                   [this] { return decisions_on_disk() == decisions_read_; });
    }
    for (const auto& [key, member] : all().members) set_outdated_sources_aside(member, folder_);
    for_each_student([this](std::size_t index) { states_[index].sources = sources_of(*students_[index], folder_); });
    find_facts();
    for_each_student([this](std::size_t index) { publish(index); });
    if (decisions_on_disk() != decisions_.text) throw saved_during_run(folder_.path(kDecisionsFile));
    write_reports();

    for (std::size_t index = 0; index < students_.size(); ++index) {
      const ReportedTotal& reported = states_[index].reported;
      record_.add({"total", students_[index]->key, reported.total, reported.fell_from, reported.work, reported.repair,
                   reported.decision, reported.rubric});
    }
    record_.add({"report"});
    record_.commit(folder_);
    return std::move(outcome_);
  }

 private:
  /// What is known of a student during the run.
  struct StudentState {
    Sources sources;
    std::optional<Facts> facts;
    ReportedTotal reported;
  };

  [[nodiscard]] const Class& all() const { return record_.now(); }

  [[nodiscard]] std::string decisions_on_disk() const {
    return folder_.has(kDecisionsFile) ? read_table_file(folder_.path(kDecisionsFile)) : "";
  }

  void for_each_student(const std::function<void(std::size_t)>& work) const {
    for_each_in_parallel(states_.size(), job_.jobs, [&work](std::size_t index) {
      if (was_interrupted()) throw Interrupted();
      work(index);
    });
  }

  /// Finds every fault in what the marker has given, and writes nothing.
  void take_in(const intake::Roster& roster) {
    record_.add({"rubric", "", rubric_text(rubric_of(job_, all()))});
    outcome_.warnings = record_.add_download(roster, joined(job_.submissions, "\n", real_path), job_.replaces_class);
    students_ = all().students();
    if (students_.empty()) throw Failure(formatted("{} has no students yet; name the submissions", visible(job_.out)));
    states_.resize(students_.size());
    decisions_read_ = decisions_on_disk();
    decisions_ = read_decisions(folder_.path(kDecisionsFile), decisions_read_, all());
    bool has_new_work = false;
    for (const Member* member : students_) {
      const std::string& decision = decisions_.by_key.at(member->key).digest;
      if (decision.empty() && !member->decided.digest.empty()) note_lost_decision(*member);
      if (decision != member->decided.digest)
        record_.add(
            {"decision", member->key, decision, member->reported ? member->reported->work : member->counted().digest});
      outcome_.book.students.push_back(unmarked(member->counted()));
      has_new_work = has_new_work || member->has_new_work;
    }
    choose_upload();
    if (has_new_work) backend_ = backend_for(job_);
  }

  /// A whole file is more often lost, or saved under another name, than taken back.
  void note_lost_decision(const Member& member) {
    if (decisions_read_.empty()) {
      throw Failure(formatted("{} had decisions, and is missing or empty; put it back, or start anew from the line {}",
                              visible(folder_.path(kDecisionsFile)), joined(kDecisionColumns, ",")));
    }
    outcome_.warnings.push_back(formatted("the decision about {} is gone", visible(member.key)));
  }

  void choose_upload() {
    const bool is_given = !job_.gradebook.empty();
    const std::string text = is_given ? read_table_file(job_.gradebook) : all().gradebook;
    if (!is_given && text.empty()) {
      if (!job_.column.empty()) throw Failure("--column is for an export, given with --gradebook");
      return;
    }
    upload_.emplace(is_given ? job_.gradebook : "the last run's export", text, job_.column, all().column);
    if (is_given && !upload_->fill(outcome_.book.students).matches_anyone)
      throw Failure(formatted("no one in {} is in this class; is it the export of another?", visible(job_.gradebook)));
    record_.add({"export", "", text, upload_->heading()});
  }

  [[nodiscard]] std::string facts_file(std::size_t index) const {
    return kHidden + "facts/" + students_[index]->key + ".jsonl";
  }

  /// Without a backend, the last one counts if it was set up alike.
  void find_facts() {
    const std::string setting = setting_of(job_);
    if (backend_) folder_.keep(kHidden + "gatherer", setting + backend_->fingerprint);
    const std::string last = folder_.read(kHidden + "gatherer");
    const std::string fingerprint = last.starts_with(setting) ? last.substr(setting.size()) : "";
    // The first line of a file of facts. The second is the facts, which carry a version of their own.
    const auto heading_for = [&](std::size_t index) {
      return formatted("{{\"version\":1,\"gathered_from\":\"{}\"}}\n",
                       digest(fingerprint + digest_of(states_[index].sources.work.files)));
    };
    const auto recall = [&](std::size_t index) {
      const std::string& refusal = states_[index].sources.work.refusal;
      const std::string heading = heading_for(index);
      const std::string kept = folder_.read(facts_file(index));
      states_[index].facts = refusal.empty()
                                 ? facts_from_json(kept.starts_with(heading) ? kept.substr(heading.size()) : "")
                                 : refused(refusal);
    };
    for_each_student(recall);
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < states_.size(); ++index) {
      if (!states_[index].facts) pending.push_back(index);
    }
    if (!pending.empty() && !backend_) {
      backend_ = backend_for(job_);
      // The compiler may have changed, and one class is marked by one compiler.
      return find_facts();
    }
    outcome_.unchanged = std::count_if(states_.begin(), states_.end(), [](const StudentState& one) {
      return one.facts && one.sources.work.refusal.empty();
    });
    if (pending.empty()) return;
    backend_->gather_each(
        pending.size(), job_.jobs, [&](std::size_t turn) { return states_[pending[turn]].sources.work; },
        [&](std::size_t turn, const Submission& /*work*/, const Facts& facts) {
          folder_.keep(facts_file(pending[turn]), heading_for(pending[turn]) + facts_to_json(facts));
          // By way of the file, so that this run's pages are those of the next.
          recall(pending[turn]);
        });
  }

  void publish(std::size_t index) {
    const Member& member = *students_[index];
    Marked marked = mark_student(member.counted(), std::move(states_[index].sources), states_[index].facts.value(),
                                 all().rubric, decisions_.by_key.at(member.key).decision);
    states_[index].reported = review(all(), member, marked);
    const std::string stem = "students/" + member.key;
    const std::string page = student_page(marked);
    const std::string text = student_text(marked);
    folder_.publish(stem + ".txt", text);
    marked.result.page = folder_.publish(stem + ".html", page);
    marked.result.feedback = feedback_file(marked.result, page, text);
    outcome_.book.students[index] = std::move(marked.result);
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
    if (folder_.has("replaced"))
      book.remarks.emplace_back("earlier sources, with any edits of yours, are in replaced/");
    book.by_hand = all().rubric.by_hand;
    book.has_earlier_run = all().reports > 0;
    write_uploads(book);
    book.grades_file = folder_.publish("grades.csv", grades_csv(book));
    outcome_.index_file = folder_.publish("index.html", class_page(book));
    for (std::string& warning : folder_.write_published()) outcome_.warnings.push_back(std::move(warning));
  }

  const ClassJob& job_;
  OutputFolder folder_;
  ClassRecord record_;
  std::vector<const Member*> students_;
  std::vector<StudentState> states_;
  std::string decisions_read_;
  Decisions decisions_;
  std::optional<GradesUpload> upload_;
  std::optional<GatherBackend> backend_;  ///< Made only if something has to be compiled.
  ClassOutcome outcome_;
};

}  // namespace

ClassOutcome mark_class(const ClassJob& job) {
  const intake::Roster roster = roster_of(job);
  if (!job.backend) prepare_to_run_programs();
  return ClassMarker(job).run(roster);
}

}  // namespace reversi::marking::gradebook
