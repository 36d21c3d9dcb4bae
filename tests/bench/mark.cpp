// How `reversi mark` grows with the class, what a second run costs, and what the sandbox adds.

#include <cstdio>
#include <filesystem>

#include "bench/turns.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

struct Cost {
  double seconds = 0;
  double megabytes = 0;
};

Cost cost_of(const Arguments& arguments) {
  Ending ending;
  const double seconds = seconds_of([&] { ending = run_on_files(arguments, "/dev/null", "/dev/null"); });
  if (ending.exit_code != 0) throw Failure(formatted("{} exited with status {}", arguments[0], ending.exit_code));
  return {seconds, static_cast<double>(ending.peak_kilobytes) / 1024};
}

/// Right, forgetful, wrong and unbuildable solutions in turn, no two alike, as Moodle names them.
void enrol(const TempDir& folder, int students) {
  const std::pair<std::string, std::string> edits[] = {
      {"", ""}, {"assert(valid);", ""}, {"count++;", "count += 2;"}, {"", ""}, {"int count = 0;", "int count = 0"}};
  const std::string right = read_file(source_path("tests/bench/plain.c"));
  for (int student = 0; student < students; ++student) {
    const auto& [from, to] = edits[student % std::size(edits)];
    const std::string source = std::string(right).replace(right.find(from), from.size(), to);
    folder.write(formatted("class/Student {0}_{0}_assignsubmission_file_/reversi.c", student),
                 formatted("{}// {}\n", source, student));
  }
}

void mark_classes() {
  const TempDir folder;
  const auto mark = [&folder](const char* out, const std::string& rubric) {
    return cost_of({program_path(), "mark", folder.path("class"), "--out", folder.path(out), "--rubric",
                    folder.write("rubric.toml", rubric)});
  };
  print_out("mark: a class from nothing, {} jobs (target: linear, under 200 MB for any one process)\n",
            available_cores());
  enrol(folder, 40);
  const Cost small = mark("small", "");
  print_out("   40 students  {:6.1f} s  {:.0f} MB\n", small.seconds, small.megabytes);
  enrol(folder, 400);
  const Cost large = mark("large", "");
  print_out("  400 students  {:6.1f} s  {:.0f} MB  {:.1f} times\n", large.seconds, large.megabytes,
            large.seconds / small.seconds);

  std::filesystem::remove_all(folder.path("class"));
  enrol(folder, 200);
  cost_of({program_path(), "mark", folder.path("class"), "--out", folder.path("large"), "--replace-class"});
  std::string decisions = "student,id,adjust,score,reason,comment\n";
  for (int student = 0; student < 200; ++student) decisions += formatted("Student {0},{0},-1,,late,\n", student);
  folder.write("large/decisions.csv", decisions);
  const Cost again = mark("large", "points = 100\nwaive = [\"null\"]\n");
  print_out("  200 decided   {:6.2f} s  (target: under 2 s)\n", again.seconds);
}

void start_the_sandbox() {
  const Sandbox sandbox(SandboxMode::kAuto);
  if (!sandbox.is_on()) return write_err(sandbox.warning());
  const ScratchFolder scratch;
  const auto start = [&scratch](const Sandbox& around) {
    Launch launch = launch_of({"/bin/true", &around}, {}, scratch);
    launch.seconds = 60;
    Process(launch).finish();
  };
  const std::vector<double> seconds =
      median_seconds_in_turns(101, {[&] { start(Sandbox()); }, [&] { start(sandbox); }});
  print_out("mark: the sandbox adds {:.1f} ms to a start (target: about 2 ms)\n", (seconds[1] - seconds[0]) * 1000);
}

}  // namespace
}  // namespace reversi::test

int main() try {
  reversi::test::start_the_sandbox();
  reversi::test::mark_classes();
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
