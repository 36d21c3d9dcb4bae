#pragma once

#include <atomic>

namespace reversi {

/// From now on SIGINT, SIGTERM and SIGHUP set the returned flag instead of ending the process, so that a command can
/// tidy up first. Signals that were ignored stay ignored. System calls are not restarted.
const std::atomic<bool>& catch_interrupts();

/// If a signal was caught, flushes the output and dies of that signal, as a shell expects. main calls it last.
void resume_interrupt();

}  // namespace reversi
