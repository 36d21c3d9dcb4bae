#include "support/launch/process.h"

#include <sys/resource.h>

#include <array>
#include <csignal>

#include "support/io/failure.h"
#include "support/io/interrupt.h"
#include "support/launch/guardian.h"

namespace reversi {
namespace {

using Kind = Ending::Kind;

thread_local const std::function<void()>* on_tick = nullptr;

}  // namespace

void prepare_to_run_programs() {
  start_guardian();
  catch_interrupts();
  // Inherited as ignored, it would make the system reap children before they can be asked how they ended.
  std::signal(SIGCHLD, SIG_DFL);
  if (rlimit core{}; getrlimit(RLIMIT_CORE, &core) == 0) {
    core.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &core);
  }
}

void require_sound_machine() {
  // As much disk as a build takes, and as many processes at once as a compiler.
  const std::string bytes(4 * kMebibyte, 'x');
  TextStream text(bytes);
  const Launch launch{.arguments = {"/bin/sh", "-c", ": | : | :"}, .input = spool(text), .seconds = 60};
  const Ending ending = Process(launch).finish();
  if (!ending.is_clean()) throw Failure("the machine has run out of processes or memory: a shell " + ending.describe());
}

OnTick::OnTick(std::function<void()> action) : action_(std::move(action)) { on_tick = &action_; }

OnTick::~OnTick() { on_tick = nullptr; }

Process::Process(const Launch& launch)
    : child_(launch),
      most_seconds_(launch.seconds),
      most_quiet_seconds_(launch.quiet_seconds),
      most_memory_(launch.limits.memory),
      output_left_(launch.most_output) {
  if (was_interrupted()) throw Interrupted();
}

std::ptrdiff_t Process::read(std::span<char> into) {
  while (limit_ != Kind::kFlooded) {
    const bool was_running = child_.id() != 0;
    if (was_running) watch();
    const std::size_t count = child_.read(into);
    if (count > output_left_) {
      limit_ = Kind::kFlooded;
      child_.end();
    } else if (count > 0) {
      output_left_ -= count;
      meter_.note_output();
      return static_cast<std::ptrdiff_t>(count);
    }
    // An unconfined child that has left the group may hold the pipe open for ever, so its end is not waited for.
    if (!was_running) break;
  }
  return 0;
}

void Process::throw_if_failed() const {
  if (was_interrupted()) throw Interrupted();
}

std::string Process::read_all() {
  std::string text;
  std::array<char, 16384> block;
  for (std::ptrdiff_t count = 0; (count = read(block)) > 0;) text.append(block.data(), count);
  return text;
}

Ending Process::finish() {
  std::array<char, 16384> discarded;
  while (read(discarded) > 0) {
  }
  throw_if_failed();
  Ending ending = child_.ending();
  ending.kind = limit_.value_or(ending.kind);
  ending.seconds = meter_.seconds();
  if (ending.is_hang()) ending.seconds = limit_ == Kind::kStalled ? most_quiet_seconds_ : most_seconds_;
  return ending;
}

/// Waits for output, for at most a tick, and ends the program if its time has come.
void Process::watch() {
  const bool has_output = child_.wait(meter_.tick());
  if (meter_.is_due()) meter_.sample(child_.id(), child_.is_backed_up());
  if (on_tick != nullptr) (*on_tick)();
  std::optional<Kind> limit = limit_reached();
  if (limit == Kind::kStalled && has_output) limit.reset();
  if ((limit || !has_output) && child_.has_exited()) {
    child_.end();
  } else if (limit) {
    limit_ = limit;
    child_.end();
  }
}

std::optional<Kind> Process::limit_reached() const {
  // Wall time only ends what the meter cannot see. It is far off, so that a busy machine does not reach it.
  const double backstop = 60 + 50 * most_seconds_;
  if (meter_.seconds() > most_seconds_ || meter_.wall_seconds() > backstop || was_interrupted()) return Kind::kTimedOut;
  if (meter_.quiet_seconds() > most_quiet_seconds_) return Kind::kStalled;
  if (most_memory_ != 0 && meter_.resident_bytes() > most_memory_) return Kind::kOutOfMemory;
  return std::nullopt;
}

}  // namespace reversi
