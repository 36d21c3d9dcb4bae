#include "support/io/interrupt.h"

#include <array>
#include <csignal>
#include <cstdio>

namespace reversi {
namespace {

constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<bool> interrupted = false;
std::atomic<int> caught_signal = 0;

void note_signal(int number) {
  caught_signal = number;
  interrupted = true;
}

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  for (const int number : kInterrupts) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_handler = note_signal;
    sigaction(number, &action, nullptr);
  }
  return interrupted;
}

InterruptScope::~InterruptScope() {
  for (const int number : kInterrupts) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == note_signal) std::signal(number, SIG_DFL);
  }
}

void survive_file_size_limit() {
  // A handler, unlike SIG_IGN, is not inherited by the programs that we run.
  struct sigaction action {};
  action.sa_handler = [](int) {};
  action.sa_flags = SA_RESTART;
  sigaction(SIGXFSZ, &action, nullptr);
}

bool was_interrupted() { return interrupted; }

void resume_interrupt() {
  if (!interrupted) return;
  std::fflush(stdout);
  std::signal(caught_signal, SIG_DFL);
  std::raise(caught_signal);
}

}  // namespace reversi
