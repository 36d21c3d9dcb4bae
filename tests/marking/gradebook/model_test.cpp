// These are seeded weeks of downloads, decisions, stale saves, repairs, drops and undos. Whatever write fails, the
// folder ends as a small model says, and each uploaded grade is one that the marker meant.

#include <filesystem>
#include <random>

#include "marking/gradebook/stand_in.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;
using intake::Platform;

constexpr int kStudents = 3;
constexpr int kAttempts = 4;

/// A student's grade follows from this.
struct Situation {
  int attempt = -1;  ///< This one counts.
  int level = 0;     ///< That attempt has this level.
  int repair = 0;    ///< The marker's edit has this level, or else it is 0.
  int reason = 0;    ///< Each decision has a reason of its own. It is 0 if there is no decision.
  std::optional<int> adjust, score;

  [[nodiscard]] int marked_level() const { return repair != 0 ? repair : level; }
  [[nodiscard]] double total() const { return score ? *score : score_of_level(marked_level()) + adjust.value_or(0); }
};

struct Pupil : Situation {
  bool is_in_class = false;
  std::set<int> attempts_seen;
  std::set<int> repaired_levels;   ///< The marker has at some time repaired work of these levels.
  std::optional<Situation> shown;  ///< The last run showed this.
  std::optional<Situation> meant;  ///< The marker has accepted this, or it was uploaded.
  bool expects_decision = false;   ///< The marker has made a decision, and has not accepted its loss.
  bool may_be_held = false;        ///< The student was held in the last run, or has come back or lost a repair since.

  void settle() {
    if (!is_in_class || !shown) return;
    meant = shown;
    expects_decision = shown->reason != 0;
  }

  /// The manual lists these changes as the ones that need no look.
  [[nodiscard]] bool is_ordinary(Platform platform) const {
    if (!meant) return true;
    if (expects_decision && reason == 0) return false;
    if (level == meant->level && repair == meant->repair) return true;
    if (marked_level() < meant->marked_level()) return false;
    if (level == meant->level) return repair != 0 && !score;
    return platform != Platform::kMoodle && attempt > meant->attempt && reason == 0 && repair == 0 &&
           meant->repair == 0;
  }
};

using Model = std::array<Pupil, kStudents>;

class Week {
 public:
  Week(Platform platform, unsigned seed) : platform_(platform), random_(seed) {
    // So few levels that students often return to earlier work.
    for (auto& attempts : levels_) {
      for (int& level : attempts) level = 1 + below(3);
    }
  }

  /// The marker edits some files and starts a run, which fails once, or at each write in turn.
  void step(bool fails_at_each_write) {
    edit();
    Model before = model_;
    const std::vector<Model> history = history_;
    const gradebook::ClassJob job = next_job();
    const auto start = files_below(desk_.out);
    const auto is_lost = [&](int who) { return !model_.at(who).is_in_class && before.at(who).reason != 0; };
    if (is_lost(0) || is_lost(1) || is_lost(2)) {
      EXPECT_THAT(run_job(job), testing::ContainsRegex("^refused.*decisions.csv, row"));
      EXPECT_EQ(files_below(desk_.out), start);
      history_ = history;
      return expect_run_to_give(desk_.job(), model_ = before);
    }
    for (int write = fails_at_each_write ? 0 : below(30); fails_at(write, job); ++write) {
      SCOPED_TRACE(formatted("after a failure at write {}", write));
      // The marker runs the same command again.
      if (!fails_at_each_write) {
        expect_run_to_give(job, model_);
        break;
      }
      // A run without the download finishes the job too, or finds that nothing had happened.
      const bool is_committed = record_in(files_below(desk_.out)) != record_in(start);
      Model model = is_committed ? model_ : before;
      if (is_committed || !start.empty()) expect_run_to_give(desk_.job(), model);
      if (testing::Test::HasFailure()) return;
      restore(start);
    }
    expect_run_to_give(desk_.job(), model_);
    EXPECT_THAT(record_in(files_below(desk_.out)), testing::StartsWith(record_in(start)));
  }

  /// Whatever has happened, no one is held once the marker has accepted all that was shown.
  void finish() {
    gradebook::ClassJob job = desk_.job();
    job.accepts = {"all"};
    for (Pupil& pupil : model_) {
      pupil.settle();
      pupil.may_be_held = false;
    }
    expect_run_to_give(job, model_);
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  [[nodiscard]] bool has_begun() const { return std::filesystem::exists(desk_.out); }

  static std::string name_of(int who) { return std::array{"ann", "bo", "zoë"}.at(who); }
  static std::string key_of(int who) { return formatted("{}-{}", name_of(who), 501 + who); }

  /// Without its last line, which marks the end.
  static std::string record_in(const std::map<std::string, std::string>& files) {
    const auto found = files.find(".reversi-mark/class");
    return found == files.end() ? "" : found->second.substr(0, found->second.rfind("end\n"));
  }

  [[nodiscard]] std::string path_of(int who, int attempt) const {
    if (platform_ == Platform::kCanvas) return formatted("{}_{}_{}_r.c", name_of(who), 501 + who, 98 + attempt);
    if (platform_ == Platform::kMoodle) return formatted("{}_{}_assignsubmission_file_/r.c", name_of(who), 501 + who);
    return formatted("{}-7 - {} - Oct {}, 2026 926 PM/r.c", 501 + who, name_of(who), 8 + attempt);
  }

  [[nodiscard]] std::string export_text() const {
    const auto rows = [](const char* pattern) {
      return joined(std::array{0, 1, 2}, "", [&](int who) {
        const std::string name = name_of(who);
        const int id = 501 + who;
        return formatted_from(pattern, fmt::make_format_args(name, id));
      });
    };
    if (platform_ == Platform::kCanvas) return "Student,ID,Section,R (7)\n" + rows("{},{},A,\n");
    if (platform_ == Platform::kMoodle) return "a,b,c,d,e,f\n" + rows("P {1},{0},,20,Yes,-\n");
    return "First Name,Last Name,Username,R Points Grade,End-of-Line Indicator\n" + rows("{},,#{},,#\n");
  }

  /// Returns the grade in the student's row of the upload, or an empty string.
  [[nodiscard]] std::string uploaded(int who) const {
    for (const gradebook::Row& row : gradebook::parse_csv(desk_.read("upload.csv"), ',').rows) {
      const bool is_canvas = platform_ == Platform::kCanvas;
      if (row.at(is_canvas ? 1 : 0).ends_with(std::to_string(501 + who))) return row.at(is_canvas ? 3 : 1);
    }
    return "";
  }

  /// Chooses the next command, and applies it to the model.
  gradebook::ClassJob next_job() {
    if (!has_begun()) {
      gradebook::ClassJob job = desk_.job(download(false));
      job.gradebook = desk_.folder.write("export.csv", export_text());
      return job;
    }
    if (history_.size() > 1 && below(4) == 0) {
      undo();
      gradebook::ClassJob job = desk_.job();
      job.undoes = true;
      return job;
    }
    const bool accepts = below(3) == 0;
    if (accepts) std::for_each(model_.begin(), model_.end(), std::mem_fn(&Pupil::settle));
    const bool is_whole_class = below(4) == 0;
    gradebook::ClassJob job =
        desk_.job(is_whole_class || below(3) != 0 ? download(is_whole_class) : Files(), is_whole_class);
    if (accepts) job.accepts = {"all"};
    return job;
  }

  static bool has_other_hand_ins(const Pupil& a, const Pupil& b) {
    return a.is_in_class != b.is_in_class || a.level != b.level || a.attempts_seen != b.attempts_seen;
  }

  Files download(bool is_whole_class) {
    const Model before = model_;
    Files files;
    const int surely = below(kStudents);
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model_.at(who);
      if (who != surely && below(3) == 0) {
        if (!is_whole_class) continue;
        pupil.is_in_class = false;
        pupil.may_be_held = pupil.attempt >= 0;
        pupil.repair = 0;
        continue;
      }
      const int attempt = below(kAttempts);
      const int level = levels_.at(who).at(attempt);
      files.emplace_back(path_of(who, attempt), std::to_string(level));
      pupil.is_in_class = true;
      if (platform_ != Platform::kMoodle) pupil.attempts_seen.insert(attempt);
      if (attempt < pupil.attempt && platform_ != Platform::kMoodle) continue;
      if (level != pupil.level && std::exchange(pupil.repair, 0) != 0) pupil.may_be_held = true;
      if (attempt != pupil.attempt && pupil.repair == 0 && pupil.repaired_levels.contains(level))
        pupil.may_be_held = true;
      pupil.attempt = attempt;
      pupil.level = level;
    }
    if (!std::equal(before.begin(), before.end(), model_.begin(), std::not_fn(has_other_hand_ins)))
      history_.push_back(before);
    return files;
  }

  /// An undo brings back the work and the repairs, and leaves the decisions.
  void undo() {
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model_.at(who);
      const Pupil& then = history_.back().at(who);
      if (!has_other_hand_ins(pupil, then)) continue;
      if (pupil.level != then.level || pupil.is_in_class != then.is_in_class) {
        const bool has_just_decided = pupil.reason != 0 && pupil.reason != pupil.shown->reason;
        pupil.repair = then.repair;
        if (!has_just_decided) pupil.meant = then.meant;
      }
      std::tie(pupil.is_in_class, pupil.attempt, pupil.level, pupil.attempts_seen) =
          std::tie(then.is_in_class, then.attempt, then.level, then.attempts_seen);
      pupil.may_be_held = true;
      if (pupil.attempt < 0) pupil.repaired_levels = std::exchange(pupil, {}).repaired_levels;
    }
    history_.pop_back();
  }

  /// The marker decides anew, or else saves a copy of the file from before there was any decision.
  void change_row(Pupil& pupil, int choice) {
    if (choice < 2) pupil.settle();
    pupil.reason = choice < 2 ? ++decisions_ : 0;
    pupil.adjust = choice == 0 ? std::optional(below(3)) : std::nullopt;
    pupil.score = choice == 1 ? std::optional(below(20)) : std::nullopt;
  }

  void edit() {
    std::string rows;
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model_.at(who);
      if (!pupil.is_in_class) continue;
      const int choice = below(12);
      if (choice < 5) change_row(pupil, choice);
      const std::string sources = "marks/sources/" + key_of(who);
      if (choice > 8) desk_.folder.write(sources + "/r.c", std::to_string(pupil.repair = 4 + below(5)));
      if (choice > 8) pupil.repaired_levels.insert(pupil.level);
      if (choice == 8) std::filesystem::remove_all(desk_.folder.path(sources));
      if (choice == 8) pupil.repair = 0;
      const auto cell = [](std::optional<int> points) { return points ? std::to_string(*points) : ""; };
      rows += formatted("{},{},{},{},{},\n", name_of(who), 501 + who, cell(pupil.adjust), cell(pupil.score),
                        pupil.reason != 0 ? formatted("Reason {}", pupil.reason) : "");
    }
    if (has_begun()) desk_.decide(rows);
  }

  void expect_meant_or_held(int who, Pupil& pupil) const {
    const std::string grade = uploaded(who);
    if (!pupil.is_in_class || !pupil.is_ordinary(platform_)) {
      EXPECT_EQ(grade, "") << name_of(who) << " must be held";
    } else if (!grade.empty() || !pupil.may_be_held) {
      EXPECT_EQ(grade, points_text(pupil.total())) << name_of(who);
    }
    if (!pupil.is_in_class) return;
    pupil.shown = static_cast<const Situation&>(pupil);
    // An ordinary change passes even while a doubt holds the student, such as one about an earlier repair.
    const bool has_only_a_doubt = pupil.is_ordinary(platform_) && pupil.repaired_levels.contains(pupil.level);
    if (!grade.empty() || has_only_a_doubt) pupil.meant = pupil.shown;
    pupil.expects_decision = pupil.expects_decision || pupil.reason != 0;
    pupil.may_be_held = grade.empty();
  }

  /// As on a full disk, that write fails and so does every later one.
  static bool fails_at(int write, gradebook::ClassJob job) {
    job.before_write = [&write] {
      if (write-- <= 0) throw Failure("the disk is full");
    };
    return run_job(job) == "refused: the disk is full";
  }

  void restore(const std::map<std::string, std::string>& files) const {
    std::filesystem::remove_all(desk_.out);
    for (const auto& [name, bytes] : files) desk_.folder.write("marks/" + name, bytes);
  }

  void expect_run_to_give(const gradebook::ClassJob& job, Model& model) const {
    const std::string said = run_job(job);
    ASSERT_THAT(said, testing::Not(testing::StartsWith("refused")));
    SCOPED_TRACE(said + desk_.read(".reversi-mark/class"));
    std::map<std::string, std::string> totals;
    std::map<std::string, std::string> sources;
    std::set<std::string> pages;
    // A download that lowers most scores may be another assignment's, and so may all the work in it.
    const auto has_fallen = [](const Pupil& one) {
      return one.meant && one.marked_level() < one.meant->marked_level();
    };
    if (platform_ == Platform::kCanvas && std::count_if(model.begin(), model.end(), has_fallen) > 1) {
      for (Pupil& pupil : model) pupil.may_be_held = true;
    }
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model.at(who);
      expect_meant_or_held(who, pupil);
      if (!pupil.is_in_class) continue;
      totals[formatted("{},{}", name_of(who), 501 + who)] = points_text(pupil.total());
      sources[key_of(who) + "/r.c"] = std::to_string(pupil.marked_level());
      pages.insert({key_of(who) + ".html", key_of(who) + ".txt"});
      EXPECT_THAT(desk_.read("students/" + key_of(who) + ".txt"),
                  testing::HasSubstr("\nscore: " + points_text(pupil.total()) + " of 20\n"));
    }
    EXPECT_EQ(desk_.totals(), totals);
    auto found = files_below(desk_.out + "/sources");
    std::erase_if(found, [](const auto& file) { return file.first.find("/.") != std::string::npos; });
    EXPECT_EQ(found, sources);
    for (const auto& page : files_below(desk_.out + "/students")) EXPECT_EQ(pages.erase(page.first), 1U) << page.first;
    EXPECT_THAT(pages, testing::IsEmpty());
  }

  Platform platform_;
  std::mt19937 random_;
  std::array<std::array<int, kAttempts>, kStudents> levels_{};
  Desk desk_;
  Model model_;
  std::vector<Model> history_;  ///< It holds the model as it was before each download that can be undone.
  int decisions_ = 0;
};

class Weeks : public testing::TestWithParam<Platform> {};

void live_weeks(Platform platform, unsigned weeks, const std::function<bool(unsigned)>& tries_each_write) {
  constexpr unsigned kSteps = 12;
  for (unsigned seed = 0; seed < weeks; ++seed) {
    Week week(platform, seed * 8 + static_cast<unsigned>(platform));
    for (unsigned step = 0; step < kSteps && !testing::Test::HasFailure(); ++step) {
      SCOPED_TRACE(formatted("week {}, step {}", seed, step));
      week.step(tries_each_write(seed * kSteps + step));
    }
    if (!testing::Test::HasFailure()) week.finish();
  }
}

TEST_P(Weeks, EndAsTheModelSays) {
  // One step for each platform tries every write. On Canvas it is the first, which makes the folder.
  live_weeks(GetParam(), 3, [](unsigned step) { return step == 4 * (static_cast<unsigned>(GetParam()) - 1); });
}

class ManyWeeks : public Weeks {};

TEST_P(ManyWeeks, EndAsTheModelSays) {
  live_weeks(GetParam(), 40, [](unsigned step) { return step < 12; });
}

const auto kModelledPlatforms = testing::Values(Platform::kCanvas, Platform::kMoodle, Platform::kBrightspace);
const auto kPlatformName = [](const auto& one) { return std::string(intake::platform_name(one.param)); };
INSTANTIATE_TEST_SUITE_P(Class, Weeks, kModelledPlatforms, kPlatformName);
INSTANTIATE_TEST_SUITE_P(Long, ManyWeeks, kModelledPlatforms, kPlatformName);

}  // namespace
}  // namespace reversi::test
