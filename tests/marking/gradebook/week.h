#pragma once

// The tests of a marker's sequences of steps share this fixture.

#include <filesystem>

#include "marking/gradebook/stand_in.h"
#include "support/text/format.h"

namespace reversi::test {

class MarkersWeek : public testing::Test, public Desk {
 protected:
  static std::pair<std::string, std::string> moodle(const std::string& who, const char* level) {
    return {who + "_assignsubmission_file_/r.c", level};
  }

  static std::string worksheet(const std::string& rows) {
    return "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)\n" + rows;
  }

  /// Returns a solution of this level that has a function, so that two of them cannot be compiled together.
  static std::string program(int level) {
    return formatted("{0};\n#include <stdio.h>\nint canPlayAt(int a, int b) {{ return a + b * {0} > a - b / 2; }}\n",
                     level);
  }

  std::string mark(const Files& download = {}, bool replaces_class = false) const {
    return run_job(job(download, replaces_class));
  }

  std::string mark_by(const char* rubric, const Files& download = {}) const {
    marking::gradebook::ClassJob with = job(download);
    with.rubric = folder.write("rubric.toml", rubric);
    return run_job(with);
  }

  std::string accept(const std::string& key, const std::vector<std::string>& drops = {}) const {
    marking::gradebook::ClassJob with = job();
    with.accepts = {key};
    with.drops = drops;
    return run_job(with);
  }

  std::string undo() const {
    marking::gradebook::ClassJob with = job();
    with.undoes = true;
    return run_job(with);
  }

  void save(const std::string& name, const std::string& text) const { folder.write("marks/sources/" + name, text); }

  /// Runs again, and returns the keys of the students who need a look.
  std::string held() const {
    std::vector<std::string> keys;
    for (const auto& student : marking::gradebook::mark_class(job()).book.students) {
      if (student.is_held()) keys.push_back(student.key);
    }
    return joined(keys, " ");
  }

  void expect_refusal(const marking::gradebook::ClassJob& refused, const char* reason) const {
    const auto before = files_below(out);
    EXPECT_THAT(run_job(refused), testing::AllOf(testing::StartsWith("refused"), testing::HasSubstr(reason)));
    EXPECT_EQ(files_below(out), before) << reason;
  }

  void copy_fixture(const std::string& name) const {
    std::filesystem::copy(source_path("tests/fixtures/" + name), out, std::filesystem::copy_options::recursive);
  }

  const std::string weak = marking::points_text(score_of_level(2));
  const std::string right = marking::points_text(score_of_level(9));
};

}  // namespace reversi::test
