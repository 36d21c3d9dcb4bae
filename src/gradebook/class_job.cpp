#include "gradebook/class_job.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>

#include "gradebook/digest.h"
#include "gradebook/mark_student.h"
#include "gradebook/output_folder.h"
#include "gradebook/page_names.h"
#include "gradebook/pages/pages.h"
#include "intake/roster.h"
#include "io/failure.h"
#include "io/interrupt.h"
#include "io/parallel.h"
#include "io/progress.h"
#include "io/stopwatch.h"
#include "launch/process.h"
#include "marking/facts/gather.h"

namespace reversi::gradebook {
namespace {

/// A bar with the time left. Safe from any thread.
class Countdown {
 public:
  explicit Countdown(std::size_t total) : total_(total) {}

  void count_one() {
    expected_seconds_ = stopwatch_.seconds() * static_cast<double>(total_) / static_cast<double>(++done_);
  }

  void show() {
    const int seconds = std::max(1, static_cast<int>(expected_seconds_ - stopwatch_.seconds()));
    const std::string left = seconds < 90 ? formatted("{} s", seconds) : formatted("{} min", (seconds + 30) / 60);
    line_.show_bar(done_, total_, expected_seconds_ > 0 ? formatted("marked, about {} left", left) : "marked");
  }

 private:
  const std::size_t total_;
  const Stopwatch stopwatch_;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<double> expected_seconds_ = 0;
  ProgressLine line_;
};

check::GatherOptions gather_options(const ClassJob& job) {
  check::GatherOptions options;
  options.sandbox = job.sandbox;
  options.secrets = job.submissions;
  options.secrets.push_back(job.out);
  return options;
}

/// Only one student's files are in memory for each job, so the size of the class hardly matters.
class ClassMarker {
 public:
  ClassMarker(const ClassJob& job, intake::Roster roster)
      : job_(job),
        roster_(std::move(roster)),
        names_(page_names(roster_.students)),
        gatherer_(gather_options(job)),
        fingerprint_(gatherer_.fingerprint()),
        folder_(job.out),
        standings_(roster_.students.size()) {}

  ClassOutcome run() {
    for_each_in_parallel(standings_.size(), job_.jobs, [this](std::size_t index) { mark_from_kept_facts(index); });
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < standings_.size(); ++index) {
      if (standings_[index].page.empty()) pending.push_back(index);
    }
    mark_afresh(pending);
    find_namesakes();
    return write_reports();
  }

 private:
  /// The first line of a file of facts. The second is the facts, which carry a version of their own.
  [[nodiscard]] std::string heading_for(const intake::Submission& work) const {
    std::string all = fingerprint_;
    for (const check::SourceFile& file : work.files) all += digest(file.name) + digest(file.text);
    return formatted("{{\"version\":1,\"gathered_from\":\"{}\"}}\n", digest(all));
  }

  [[nodiscard]] std::string facts_file(std::size_t index) const { return "facts/" + names_[index] + ".jsonl"; }

  /// Does nothing for a student whose work has to be compiled.
  void mark_from_kept_facts(std::size_t index) {
    if (was_interrupted()) throw Interrupted();
    const intake::Submission work = roster_.students[index].submission();
    if (!work.refusal.empty()) return publish(index, work, check::refused(work.refusal));
    const std::string heading = heading_for(work);
    const std::string kept = folder_.recall(facts_file(index)).value_or("");
    auto facts = kept.starts_with(heading) ? check::facts_from_json(kept.substr(heading.size())) : std::nullopt;
    if (!facts) return;
    publish(index, work, std::move(*facts));
    ++unchanged_;
  }

  void mark_afresh(const std::vector<std::size_t>& pending) {
    Countdown countdown(pending.size());
    for_each_in_parallel(pending.size(), job_.jobs, [&](std::size_t turn) {
      const OnTick tick([&countdown] { countdown.show(); });
      const std::size_t index = pending[turn];
      const intake::Submission work = roster_.students[index].submission();
      const std::string json = check::facts_to_json(gatherer_.gather(work));
      folder_.keep(facts_file(index), heading_for(work) + json);
      // By way of the JSON, so that this run's pages are those of the next.
      publish(index, work, check::facts_from_json(json).value());
      countdown.count_one();
    });
  }

  void publish(std::size_t index, const intake::Submission& work, check::Facts facts) {
    Marked marked = mark_student(roster_.students[index], work, std::move(facts), job_.rubric);
    const std::string stem = "students/" + names_[index];
    folder_.publish(stem + ".txt", student_text(marked));
    marked.standing.page = folder_.publish(stem + ".html", student_page(marked));
    standings_[index] = std::move(marked.standing);
  }

  void find_namesakes() {
    std::map<std::string_view, int> bearers;
    for (const Standing& standing : standings_) ++bearers[standing.name];
    for (Standing& standing : standings_) standing.has_namesake = bearers[standing.name] > 1;
  }

  ClassOutcome write_reports() {
    ClassOutcome outcome{
        {roster_.platform, std::move(standings_), roster_.strays, roster_.warnings, ""}, "", unchanged_};
    Gradebook& book = outcome.book;
    book.grades_file = folder_.publish("grades.csv", grades_csv(book));
    outcome.index_file = folder_.publish("index.html", class_page(book));
    const std::vector<std::string> removed = folder_.remove_outdated();
    const auto is_page = [](const std::string& name) {
      return name.starts_with("students/") && name.substr(name.find('.') + 1) == "html";
    };
    if (const auto gone = std::count_if(removed.begin(), removed.end(), is_page); gone > 0) {
      book.warnings.push_back(
          formatted("removed the row and pages of {} student{} whom these submissions no longer hold; "
                    "to add late work, put it with the rest and mark them all",
                    gone, gone == 1 ? "" : "s"));
    }
    for (const auto& [spared, written] : folder_.diversions()) {
      book.warnings.push_back(formatted("{} was edited or is not ours, so it stays as it is; the new one is {}",
                                        visible(folder_.path(spared)), visible(folder_.path(written))));
    }
    return outcome;
  }

  const ClassJob& job_;
  const intake::Roster roster_;
  const std::vector<std::string> names_;
  const check::Gatherer gatherer_;
  const std::string fingerprint_;
  OutputFolder folder_;
  std::vector<Standing> standings_;
  std::atomic<std::size_t> unchanged_ = 0;
};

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

}  // namespace

ClassOutcome mark_class(const ClassJob& job) {
  for (const std::string& path : job.submissions) {
    std::error_code error;
    if (std::filesystem::equivalent(path, job.out, error))
      throw Failure("--out must not be the submissions themselves");
  }
  intake::Roster roster =
      intake::read_roster(job.submissions, [&job](const std::string& folder) { return holds_marks(folder, job.out); });
  if (roster.students.empty()) {
    throw Failure(formatted(
        "found no student's work in {}; expected the download of a class, a folder for each student, or C files",
        visible(job.submissions[0])));
  }
  prepare_to_run_programs();
  return ClassMarker(job, std::move(roster)).run();
}

}  // namespace reversi::gradebook
