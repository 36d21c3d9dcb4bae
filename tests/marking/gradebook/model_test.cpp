// Seeded weeks of downloads, decisions, repairs and drops. Whatever write fails, the folder ends as a small model says.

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

struct Pupil {
  bool is_in_class = false;
  int attempt = -1;  ///< The one that counts.
  int level = 0;     ///< Of that attempt.
  int repair = 0;    ///< The level that the marker's edit gives, or 0.
  std::optional<int> adjust, score;

  [[nodiscard]] int marked_level() const { return repair != 0 ? repair : level; }
  [[nodiscard]] double total() const { return score ? *score : score_of_level(marked_level()) + adjust.value_or(0); }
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
    const Model before = model_;
    const bool is_whole_class = has_begun() && below(4) == 0;
    const Files files = !has_begun() || is_whole_class || below(3) != 0 ? download(is_whole_class) : Files();
    const gradebook::ClassJob job = desk_.job(files, is_whole_class);
    const auto start = files_below(desk_.out);
    const auto is_lost = [](const Pupil& one) { return !one.is_in_class && (one.adjust || one.score); };
    if (std::any_of(model_.begin(), model_.end(), is_lost)) {
      EXPECT_THAT(run_job(job), testing::HasSubstr("delete this decision"));
      EXPECT_EQ(files_below(desk_.out), start);
      model_ = before;
      return;
    }
    for (int write = fails_at_each_write ? 0 : below(30); fails_at(write, job); ++write) {
      SCOPED_TRACE(formatted("after a failure at write {}", write));
      const bool is_committed = record_in(files_below(desk_.out)) != record_in(start);
      // A run without the download finishes the job, or finds that nothing had happened.
      if (is_committed || !start.empty()) expect_run_to_give(desk_.job(), is_committed ? model_ : before);
      if (!fails_at_each_write || testing::Test::HasFailure()) break;
      restore(start);
    }
    expect_run_to_give(job, model_);
    EXPECT_THAT(record_in(files_below(desk_.out)), testing::StartsWith(record_in(start)));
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

  Files download(bool is_whole_class) {
    Files files;
    const int surely = below(kStudents);
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model_.at(who);
      if (who != surely && below(3) == 0) {
        if (!is_whole_class) continue;
        pupil.is_in_class = false;
        pupil.repair = 0;
        continue;
      }
      const int attempt = below(kAttempts);
      const int level = levels_.at(who).at(attempt);
      files.emplace_back(path_of(who, attempt), std::to_string(level));
      pupil.is_in_class = true;
      if (attempt < pupil.attempt && platform_ != Platform::kMoodle) continue;
      if (level != pupil.level) pupil.repair = 0;
      pupil.attempt = attempt;
      pupil.level = level;
    }
    return files;
  }

  void edit() {
    std::string rows;
    for (int who = 0; who < kStudents; ++who) {
      Pupil& pupil = model_.at(who);
      if (!pupil.is_in_class) continue;
      const int choice = below(10);
      if (choice < 4) pupil.adjust = pupil.score = std::nullopt;
      if (choice == 0) pupil.adjust = below(3);
      if (choice == 1) pupil.score = below(20);
      const std::string sources = "marks/sources/" + key_of(who);
      if (choice > 6) desk_.folder.write(sources + "/r.c", std::to_string(pupil.repair = 4 + below(5)));
      if (choice == 6) std::filesystem::remove_all(desk_.folder.path(sources));
      if (choice == 6) pupil.repair = 0;
      const auto cell = [](std::optional<int> points) { return points ? std::to_string(*points) : ""; };
      rows += formatted("{},{},{},{},,\n", name_of(who), 501 + who, cell(pupil.adjust), cell(pupil.score));
    }
    if (has_begun()) desk_.decide(rows);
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

  void expect_run_to_give(const gradebook::ClassJob& job, const Model& model) const {
    ASSERT_THAT(run_job(job), testing::Not(testing::StartsWith("refused")));
    std::map<std::string, std::string> totals;
    std::map<std::string, std::string> sources;
    std::set<std::string> pages;
    for (int who = 0; who < kStudents; ++who) {
      const Pupil& pupil = model.at(who);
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
  }
}

TEST_P(Weeks, EndAsTheModelSays) {
  // One step for each platform tries every write. On Canvas it is the first, which makes the folder.
  live_weeks(GetParam(), 3, [](unsigned step) { return step == 4 * (static_cast<unsigned>(GetParam()) - 1); });
}

/// Takes a minute or two: --gtest_also_run_disabled_tests.
TEST_P(Weeks, DISABLED_EndAsTheModelSaysWhicheverWriteOfAnyStepFails) {
  live_weeks(GetParam(), 4, [](unsigned /*step*/) { return true; });
}

INSTANTIATE_TEST_SUITE_P(Class, Weeks, testing::Values(Platform::kCanvas, Platform::kMoodle, Platform::kBrightspace),
                         [](const auto& one) { return std::string(intake::platform_name(one.param)); });

}  // namespace
}  // namespace reversi::test
