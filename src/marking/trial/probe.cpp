#include "marking/trial/probe.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <csignal>
#include <cstring>
#include <functional>

#include "marking/compile/remarks.h"
#include "support/launch/line_cutter.h"
#include "support/launch/process.h"

namespace reversi::marking {
namespace {

struct Report {
  ProbeRecord record;
  ProbeCounts counts;
};

/// Runs the probe, and hands on each line of its stderr. It starts it again if it dies before it has begun.
Ending run_and_listen(Launch launch, std::string_view input, double seconds,
                      const std::function<void(std::string_view)>& on_line) {
  constexpr std::size_t kLongestLine = 4096;
  constexpr int kStartsForAHang = 6;
  launch.seconds = seconds;
  launch.most_output = 1024 * kMebibyte;
  launch.merges_errors = true;
  for (int starts = 1;; ++starts) {
    TextStream stream(input);
    launch.input = spool(stream);
    Process process(launch);
    LineCutter lines(kLongestLine);
    bool has_begun = false;
    std::array<char, 65536> block;
    for (std::ptrdiff_t count = 0; (count = process.read(block)) > 0;) {
      lines.cut({block.data(), static_cast<std::size_t>(count)}, [&](std::string_view line) {
        if (has_begun) on_line(line);
        has_begun = has_begun || line == PROBE_BEGUN;
      });
    }
    Ending ending = process.finish();
    if (has_begun) return ending;
    require_sound_machine();
    if (ending.is_hang()) starts += kStartsForAHang;
    if (starts >= kMostStarts)
      throw Untestable("before any of its functions was called, the probe " + ending.describe());
  }
}

std::string input_for(std::span<const ProbeRequest> jobs, bool keeps_state) {
  std::string input;
  const char* earlier = nullptr;
  for (const ProbeRequest& job : jobs) {
    const bool repeats = job.kind == PROBE_COUNT && std::exchange(earlier, job.bytes.data()) == job.bytes.data();
    const bool shares = job.may_share_process && !keeps_state && !job.after_main;
    const ProbeJob head{job.kind,
                        static_cast<int>(job.stand_ins),
                        job.after_main ? 1 : 0,
                        shares ? 1 : 0,
                        job.edit,
                        job.reads,
                        job.unread,
                        repeats ? -1 : static_cast<int>(job.bytes.size())};
    input.append(reinterpret_cast<const char*>(&head), sizeof head).append(repeats ? "" : job.bytes);
  }
  return input;
}

std::optional<Report> report_in(std::string_view line) {
  if (!line.starts_with(PROBE_SIGN " ")) return std::nullopt;
  std::array<int, sizeof(Report) / sizeof(int)> fields{};
  const char* at = line.data() + std::strlen(PROBE_SIGN);
  const char* const end = line.data() + line.size();
  for (int& field : fields) at = at != end ? std::from_chars(at + 1, end, field).ptr : end;
  Report report{};
  std::memcpy(&report, fields.data(), sizeof report);
  return report;
}

}  // namespace

bool Observation::aborted() const { return !answered() && record.probe_signal == SIGABRT; }

bool Observation::exited() const {
  return !answered() && record.probe_stage == PROBE_CALLING && record.probe_signal == 0 && faults.empty();
}

std::string Observation::describe() const {
  if (returned()) return formatted("returned {}", record.probe_value);
  if (answered()) return "ended without returning a value";
  if (record.probe_stage == PROBE_HUNG) return "never returned (an endless loop)";
  if (aborted()) return assertion ? "aborted (" + assertion->message + ')' : "aborted";
  if (exited()) return "called exit";
  if (record.probe_signal != 0) return Ending{Ending::Kind::kSignalled, record.probe_signal, 0, ""}.describe();
  const bool overflows = !faults.empty() && faults.back().message.starts_with(kStackOverflow);
  return overflows ? "crashed, as " + std::string(kStackOverflow) : "crashed";
}

Ending Probe::carry_out(Build build, std::span<const ProbeRequest> jobs, bool names_lines, const OnLine& on_line,
                        std::size_t sets) const {
  const ScratchFolder folder;
  const double seconds = time_budget_.seconds_a_run;
  const std::string input = input_for(jobs, harness_.directory().sources().may_keep_state());
  Ending ending =
      run_and_listen(harness_.launch(build, {}, folder, names_lines), input,
                     seconds * static_cast<double>(std::min<std::size_t>(sets, TimeBudget::kFullRuns)), on_line);
  time_budget_.spent += std::floor(ending.seconds);
  // Only the checks decide the score. A run for the search or for a cause may be cut short.
  const bool is_needed = jobs.front().kind == PROBE_WATCH || jobs.front().kind == PROBE_READ;
  if ((is_needed && ending.is_hang()) || time_budget_.spent > TimeBudget::kFullRuns * seconds) {
    throw Untestable(
        formatted("its functions take more than {} s for one set of calls, or {} s in all; --timeout gives "
                  "them longer",
                  seconds, TimeBudget::kFullRuns * seconds));
  }
  return ending;
}

std::vector<std::vector<Observation>> Probe::run_sets(Build build, std::span<const std::vector<ProbeRequest>> sets,
                                                      bool names_lines) const {
  std::vector<ProbeRequest> jobs;
  for (const std::vector<ProbeRequest>& set : sets) jobs.insert(jobs.end(), set.begin(), set.end());
  if (jobs.empty()) return std::vector<std::vector<Observation>>(sets.size());
  std::vector<Observation> seen;
  FaultReader reader(harness_.directory().root(), harness_.directory().sources());
  std::vector<std::string> readings;
  const auto on_line = [&](std::string_view line) {
    if (line.starts_with(PROBE_HAS_READ) && seen.size() < jobs.size() && std::ssize(readings) < jobs[seen.size()].reads)
      readings.emplace_back(line.substr(std::strlen(PROBE_HAS_READ)));
    const std::optional<Report> report = report_in(line);
    if (!report) return reader.read_line(line);
    seen.push_back({report->record, reader.take_faults(), reader.take_assertion(), std::exchange(readings, {})});
    if (seen.size() > jobs.size()) seen.pop_back();
  };
  const Ending ending = carry_out(build, jobs, names_lines, on_line, sets.size());
  if (seen.size() < jobs.size()) require_sound_machine();

  // A call that floods stderr, or takes all the memory, has taken the driver with it.
  Observation lost;
  lost.record.probe_stage = ending.kind == Ending::Kind::kFlooded ? PROBE_HUNG : PROBE_CALLING;
  lost.record.probe_signal = SIGKILL;
  lost.record.probe_least = 1;
  std::vector<std::vector<Observation>> all;
  std::size_t next = 0;
  while (all.size() < sets.size() && next <= seen.size()) {
    std::vector<Observation>& own = all.emplace_back(sets[all.size()].size(), lost);
    for (Observation& one : own) {
      if (next++ < seen.size()) one = std::move(seen[next - 1]);
    }
  }
  for (auto& later : run_sets(build, sets.subspan(all.size()), names_lines)) all.push_back(std::move(later));
  return all;
}

std::vector<Observation> Probe::run(Build build, std::span<const ProbeRequest> jobs, bool names_lines) const {
  return run_sets(build, std::array{std::vector(jobs.begin(), jobs.end())}, names_lines).front();
}

Observation Probe::run(Build build, const ProbeRequest& job, bool names_lines) const {
  return run(build, {&job, 1}, names_lines).front();
}

std::vector<ProbeCounts> Probe::count(Build build, std::span<const ProbeRequest> jobs) const {
  std::vector<ProbeCounts> counts;
  if (jobs.empty()) return counts;
  carry_out(build, jobs, false, [&](std::string_view line) {
    if (const std::optional<Report> report = report_in(line); report && counts.size() < jobs.size()) {
      counts.push_back(report->counts);
    }
  });
  if (counts.size() < jobs.size()) require_sound_machine();
  counts.resize(jobs.size());
  return counts;
}

std::string Probe::answers(const ProbeRequest& job) const {
  std::string letters;
  carry_out(Build::kDebug, {&job, 1}, false, [&](std::string_view line) {
    if (line.starts_with(PROBE_ANSWERS) && letters.size() < job.bytes.size())
      letters += line.substr(std::strlen(PROBE_ANSWERS));
  });
  return letters;
}

std::vector<Remark> Probe::faults_of_main(std::string_view input, double seconds) const {
  const BuildDirectory& directory = harness_.directory();
  FaultReader reader(directory.root(), directory.sources());
  const ScratchFolder folder;
  const Ending ending = run_and_listen(harness_.launch(Build::kRelease, {"main"}, folder, true), input, seconds,
                                       [&](std::string_view line) { reader.read_line(line); });
  const bool has_trapped = ending.kind == Ending::Kind::kSignalled && (ending.code == SIGILL || ending.code == SIGTRAP);
  if (has_trapped && directory.compiler().memory_checks() == MemoryChecks::kTraps) {
    return {{{}, "", "it reads or writes outside an array (a bounds check trapped)"}};
  }
  return reader.take_faults();
}

}  // namespace reversi::marking
