#include "marking/facts/probe.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <functional>

#include "check/boards/titled_board.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/format.h"
#include "launch/line_cutter.h"
#include "launch/process.h"
#include "marking/facts/hush.h"
#include "marking/facts/remarks.h"
#include "probe_text.h"

namespace reversi::check {
namespace {

const char* probe_name(Build build) { return build == Build::kDebug ? "probe-debug" : "probe-release"; }

std::string mending_hooks(const Definition& helper, const std::vector<Mending>& mendings) {
  std::string hooks;
  for (std::size_t index = 0; index < mendings.size(); ++index) {
    if (mendings[index].helper != &helper) continue;
    hooks += formatted(" if (probe_mending == {}) {{ {} }} ", index + 1, mendings[index].statement);
  }
  return hooks;
}

/// Lets the probe stand in for each of these functions, see it end without a return, and mend its helpers. No line
/// changes its number.
std::string with_hooks(std::string text, const Outline& outline, unsigned hooked, const std::vector<Mending>& mendings,
                       bool hushes) {
  constexpr std::array<std::size_t, kJudgedFunctions.size()> kParameters{1, 3, 5, 3};
  // From the end, so that the offsets before it stay true.
  for (std::size_t index = outline.definitions.size(); index-- > 0;) {
    const Definition* definition = &outline.definitions[index];
    text.insert(definition->body_begin, mending_hooks(*definition, mendings));
    const std::size_t function =
        std::find(kJudgedFunctions.begin(), kJudgedFunctions.end(), definition->name) - kJudgedFunctions.begin();
    if (function == kJudgedFunctions.size() || (hooked >> function & 1) == 0) continue;
    if (definition->parameters.size() != kParameters[function]) continue;
    std::vector<std::string> padded = definition->parameters;
    padded.resize(kParameters[PROBE_NUM_REVERSE_DIRECTION], "0");
    const std::string call = formatted("{}({})", definition->name, joined(definition->parameters, ", "));
    text.insert(
        definition->body_end,
        formatted(" ; if (!__builtin_types_compatible_p(__typeof__({}), void)) probe_run_off({}); ", call, function));
    text.insert(definition->body_begin,
                formatted(" if (probe_enter({0})) return (__typeof__({1}))probe_stand_in({0}, {2}); ", function, call,
                          joined(padded, ", ")));
    if (hushes) text.insert(definition->body_begin, hush_hook(*definition));
  }
  return text;
}

/// Runs the program, and hands on each line of its stderr.
Ending run_and_listen(const Executable& program, const std::vector<std::string>& arguments, std::string_view input,
                      double seconds, bool names_lines, const std::function<void(std::string_view)>& hear) {
  constexpr std::size_t kLongestLine = 4096;
  const ScratchFolder folder;
  Launch launch = launch_of(program, arguments, folder, sanitizer_settings(names_lines));
  TextStream stream(input);
  launch.input = spool(stream);
  launch.seconds = seconds;
  launch.most_output = 1024 * kMebibyte;
  launch.merges_errors = true;
  Process process(launch);
  LineCutter lines(kLongestLine);
  std::array<char, 65536> block;
  for (std::ptrdiff_t count = 0; (count = process.read(block)) > 0;) {
    lines.cut({block.data(), static_cast<std::size_t>(count)}, hear);
  }
  return process.finish();
}

ProbeRecord parse_record(const std::string& numbers) {
  std::array<int, sizeof(ProbeRecord) / sizeof(int)> fields{};
  const char* at = numbers.c_str();
  for (int& field : fields) {
    char* end = nullptr;
    field = static_cast<int>(std::strtol(at, &end, 10));
    at = end;
  }
  ProbeRecord record{};
  std::memcpy(&record, fields.data(), sizeof record);
  return record;
}

}  // namespace

std::string compile_driver(const Compiler& compiler) {
  const ScratchFolder folder;
  write_file(folder.path("probe.h"), kProbeHeader);
  write_file(folder.path("driver.c"), std::string(kProbeDriver).append(kProbeHush));
  const Compilation built = compiler.run({"-w", "-c", "-o", folder.path("driver.o"), folder.path("driver.c")}, folder);
  if (!built.succeeded) throw Failure("the compiler cannot build the probe: " + visible(built.messages));
  return read_file(folder.path("driver.o"));
}

std::string probe_source() {
  return std::string(kProbeHeader).append(kProbeAdapter).append(kProbeDriver).append(kProbeHush);
}

bool Observation::aborted() const { return !answered() && record.probe_signal == SIGABRT; }

bool Observation::exited() const {
  return !answered() && record.probe_stage == PROBE_CALLING && record.probe_signal == 0 && faults.empty();
}

std::string Observation::describe() const {
  if (returned()) return formatted("returned {}", record.probe_value);
  if (answered()) return "reached its end without a return statement";
  if (record.probe_stage == PROBE_HUNG) return "never returned (an endless loop)";
  if (aborted()) return assertion ? "aborted (" + assertion->message + ')' : "aborted";
  if (exited()) return "called exit";
  if (record.probe_signal != 0) return Ending{Ending::Kind::kSignalled, record.probe_signal, 0, ""}.describe();
  return faults.back().message.starts_with(kStackOverflow) ? "crashed, as " + std::string(kStackOverflow) : "crashed";
}

Probe::Probe(const Workshop& workshop, std::string_view driver, double seconds)
    : workshop_(workshop),
      header_(workshop.add("probe.h", kProbeHeader)),
      driver_(workshop.add("driver.o", driver)),
      seconds_(seconds),
      mendings_(mendings_of(workshop.sources())) {
  for (std::size_t function = 0; function < kStudentsFunctions; ++function) {
    gives_title_ = gives_title_ || workshop.sources().uses(kJudgedFunctions.at(function), {"title"});
  }
  // A trap would end a call that a sanitizer lets go on, and so change its mark. Traps get a build of their own.
  const Compiler& compiler = workshop.compiler();
  if (compiler.memory_checks() == MemoryChecks::kSanitizers) sanitizer_flags_ = compiler.memory_flags();
  if (!compile_debug_build() || !compile(probe_name(Build::kRelease), Build::kRelease, callable_, sanitizer_flags_)) {
    failure_ = "it does not build with the probe, which needs the skeleton's GameBoard, NONE, BLACK and WHITE";
    return;
  }
  has_traps_ = compiler.memory_checks() == MemoryChecks::kTraps &&
               compile("probe-traps", Build::kRelease, callable_, compiler.memory_flags());
  const ProbeJob nothing;
  const Observation seen = run(Build::kRelease, {&nothing, 1}, false).front();
  description_ = seen.record;
  if (!seen.is_right()) {
    failure_ = "before any call, the probe " + seen.describe();
  } else if (!fits(kStandardSize, capacity())) {
    failure_ = "GameBoard's state is not an array of at least 8 by 8 cells";
  }
}

void Probe::rewrite_solution(unsigned hooked) const {
  const Sources& sources = workshop_.sources();
  const bool hushes = may_trace(sources);
  for (std::size_t index = 0; index < sources.files().size(); ++index) {
    const SourceFile& file = sources.files()[index];
    std::string text = with_hooks(file.text, sources.outline(index), hooked, mendings_, hushes);
    if (file.name == sources.units().front()) text.append("\n\n#line 1 \"the probe\"\n").append(kProbeAdapter);
    workshop_.replace(file.name, text);
  }
}

bool Probe::compile_debug_build() {
  const auto builds = [this](unsigned hooked) {
    rewrite_solution(hooked);
    return compile(probe_name(Build::kDebug), Build::kDebug, callable_, sanitizer_flags_);
  };
  const auto parses = [this](unsigned functions) {
    return compile("none", Build::kDebug, functions, {"-fsyntax-only"});
  };
  if (builds(callable_)) return true;
  mendings_.clear();
  rewrite_solution(callable_ = 0);
  if (!parses(0)) return false;
  for (int function = 0; function < PROBE_FUNCTIONS; ++function)
    callable_ |= parses(1U << function) ? 1U << function : 0;
  // Macros can mislead the outline, and then the functions are judged as they are.
  return callable_ != 0 && (builds(callable_) || builds(0));
}

bool Probe::compile(const std::string& name, Build build, unsigned functions, std::vector<std::string> flags) {
  flags.insert(flags.end(), {"-w", "-include", header_, "-Dmain=probe_solution_main",
                             formatted("-DPROBE_CALLS={}", functions), driver_});
  flags.insert(flags.end(), kHushFlags.begin(), kHushFlags.end());
  if (gives_title_) flags.emplace_back("-DPROBE_GIVES_TITLE");
  const Compilation built = workshop_.build(name, build, flags);
  if (!built.succeeded) compiler_message_ = workshop_.cleaned(built.messages);
  return built.succeeded;
}

Size Probe::capacity() const {
  return {std::min(description_.probe_array_columns, kMaxSide), std::min(description_.probe_array_rows, kMaxSide)};
}

Probe Probe::with_mending(std::size_t index) const {
  Probe mended = *this;
  mended.mending_ = index + 1;
  return mended;
}

std::vector<Observation> Probe::run(Build build, std::span<const ProbeJob> jobs, bool names_lines) const {
  if (jobs.empty()) return {};
  std::string input;
  for (const ProbeJob& job : jobs) {
    input += formatted("{} {} {} {:d} {}\n", job.function, job.stand_ins, mending_, job.after_main, job.bytes.size());
    input += job.bytes;
  }
  std::vector<Observation> seen;
  FaultReader reader(workshop_.root(), workshop_.sources());
  const Executable program = workshop_.executable(probe_name(build), !sanitizer_flags_.empty());
  const Ending ending = run_and_listen(program, {}, input, seconds_, names_lines, [&](std::string_view line) {
    if (!line.starts_with(PROBE_SIGN " ")) return reader.hear(line);
    const std::string numbers(line.substr(line.find(' ')));
    if (seen.size() < jobs.size())
      seen.push_back({parse_record(numbers), reader.take_faults(), reader.take_assertion()});
  });
  if (seen.size() < jobs.size()) require_sound_machine();
  // The driver stops a call that spins. One that sleeps, or takes all the memory, has taken the driver with it.
  Observation lost;
  lost.record.probe_stage = ending.is_hang() || ending.kind == Ending::Kind::kFlooded ? PROBE_HUNG : PROBE_CALLING;
  lost.record.probe_signal = SIGKILL;
  lost.record.probe_least = 1;
  seen.resize(jobs.size(), lost);
  return seen;
}

std::vector<Remark> Probe::faults_of_main(std::string_view input, double seconds) const {
  FaultReader reader(workshop_.root(), workshop_.sources());
  const Executable program =
      workshop_.executable(has_traps_ ? "probe-traps" : probe_name(Build::kRelease), !sanitizer_flags_.empty());
  const Ending ending =
      run_and_listen(program, {"main"}, input, seconds, true, [&](std::string_view line) { reader.hear(line); });
  if (has_traps_ && ending.kind == Ending::Kind::kSignalled && (ending.code == SIGILL || ending.code == SIGTRAP)) {
    return {{{}, "", "it reads or writes outside an array (a bounds check trapped)"}};
  }
  return reader.take_faults();
}

}  // namespace reversi::check
