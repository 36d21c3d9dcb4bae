// What marking costs beyond running the programs, and how comparing scales.

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "bench/turns.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/jobs/parallel.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

Ending must_run(const Arguments& arguments, const std::string& in = "/dev/null", const std::string& out = "/dev/null") {
  const Ending ending = run_on_files(arguments, in, out);
  if (ending.exit_code != 0) throw Failure(formatted("{} exited with status {}", arguments[0], ending.exit_code));
  return ending;
}

void mark_a_class() {
  constexpr std::size_t kPrograms = 200;
  const TempDir folder;
  const std::string program = folder.path("plain");
  const std::string suite = folder.path("suite");
  must_run({"cc", "-std=gnu11", "-O2", "-o", program, source_path("tests/bench/plain.c")});
  must_run({program_path(), "generate", "--suite"}, "/dev/null", suite);

  const int jobs = available_cores();
  Arguments check_all{program_path(), "check", "--jobs", std::to_string(jobs), "--program"};
  check_all.insert(check_all.end(), kPrograms, program);
  const std::vector<double> seconds = median_seconds_in_turns(
      3, {[&] { for_each_in_parallel(kPrograms, jobs, [&](std::size_t) { must_run({program}, suite); }); },
          [&] { must_run(check_all); },
          [&] {
            must_run({program_path(), "check", "--program", program});
          }});
  print_out("check: {} right programs on the built-in suite, {} jobs\n", kPrograms, jobs);
  print_out("  running them to /dev/null  {:6.2f} s\n", seconds[0]);
  print_out("  marking them               {:6.2f} s  {:.2f} times (target: at most 1.5)\n", seconds[1],
            seconds[1] / seconds[0]);
  print_out("  marking one                {:6.2f} s  (target: under 1 s)\n", seconds[2]);
}

/// Of the processes that `work` starts and waits for, and theirs.
template <class Work>
double cpu_seconds_of(const Work& work) {
  const auto so_far = [] {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
  };
  const double before = so_far();
  work();
  return so_far() - before;
}

void mark_sources() {
  constexpr std::size_t kRounds = 5;
  const TempDir folder;
  const std::string right = source_path("tests/bench/plain.c");
  const std::string suite = folder.path("suite");
  must_run({program_path(), "generate", "--suite"}, "/dev/null", suite);
  std::string text = read_file(right);
  const std::string step = "    r += dirRow;\n    c += dirCol;\n";
  const std::string endless = folder.write("endless.c", text.erase(text.find(step), step.size()));

  const auto build_and_run = [&] {
    must_run({"cc", "-std=gnu11", "-g", "-fsanitize=address,undefined", "-o", folder.path("plain"), right});
    must_run({folder.path("plain")}, suite);
  };
  const auto mark_endless = [&] {
    if (run_reversi({"check", "--source", endless}).out.find(": timeout, ") == std::string::npos) {
      throw Failure("the endless loop was not found");
    }
  };
  std::array<std::vector<double>, 3> seconds;
  for (std::size_t round = 0; round < kRounds; ++round) {
    seconds[0].push_back(cpu_seconds_of(build_and_run));
    seconds[1].push_back(cpu_seconds_of([&] { must_run({program_path(), "check", "--source", right}); }));
    seconds[2].push_back(cpu_seconds_of(mark_endless));
  }
  for (std::vector<double>& series : seconds) std::sort(series.begin(), series.end());
  const auto median = [&](std::size_t index) { return seconds[index][kRounds / 2]; };
  print_out("check --source: one submission, CPU time\n");
  print_out("  one sanitized build and its run      {:6.2f} s\n", median(0));
  print_out("  marking it                           {:6.2f} s  {:.2f} times (target: at most 3)\n", median(1),
            median(1) / median(0));
  print_out("  marking one with an endless loop     {:6.2f} s  (target: at most 10 s)\n", median(2));
}

void compare_long_outputs() {
  const TempDir folder;
  const std::string in = folder.path("in");
  const std::string out = folder.path("out");
  print_out("check: INPUT EXPECTED, 8x8 positions from games (target: linear, under 100 MB)\n");
  for (const int boards : {100'000, 1'000'000}) {
    must_run({program_path(), "generate", "--kind", "games", "--count", std::to_string(boards)}, "/dev/null", in);
    must_run({program_path()}, in, out);
    Ending ending;
    const double seconds = seconds_of([&] { ending = must_run({program_path(), "check", in, out}); });
    print_out("  {:7} boards  {:6.2f} s  {:.2f} us a board  {:.1f} MB\n", boards, seconds, seconds * 1e6 / boards,
              static_cast<double>(ending.peak_kilobytes) / 1024);
  }
}

}  // namespace
}  // namespace reversi::test

int main() try {
  reversi::test::mark_a_class();
  reversi::test::mark_sources();
  reversi::test::compare_long_outputs();
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
