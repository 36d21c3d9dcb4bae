#include "game/viewer/watch.h"

#include <algorithm>
#include <utility>

#include "game/viewer/search_thread.h"
#include "game/viewer/terminal_screen.h"
#include "support/io/interrupt.h"

namespace reversi::game::viewer {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using std::chrono::milliseconds;

/// A signal can arrive just before a wait begins, so no wait is long.
constexpr Seconds kLongestWait{0.25};
constexpr milliseconds kWaitWhileThinking{10};

/// Most searches end at once, and need not cost a whole wait.
constexpr milliseconds kPatience{1};

milliseconds longest_wait(const Model& model) {
  if (open_question(model)) return kWaitWhileThinking;
  const Seconds until_due{seconds_until_due(model).value_or(kLongestWait.count())};
  return std::chrono::ceil<milliseconds>(std::min(until_due, kLongestWait));
}

void run_until_stopped(Model& model, TerminalScreen& terminal, const Cancellation& interrupted) {
  SearchThread searcher(model.match.isa);
  const auto apply = [&model](const Event& event) { model = update(std::move(model), event); };

  for (Clock::time_point before = Clock::now(); !model.quit && !interrupted;) {
    searcher.search(open_question(model));
    const std::optional<Answer> answer = searcher.take_answer(kPatience);
    terminal.show(view(model));
    if (!terminal.wait(answer ? milliseconds(0) : longest_wait(model))) break;

    // A click belongs to the picture on the screen, so input comes before anything that could scroll the history. The
    // time that has passed does not count towards a game that the input has just restarted.
    const std::pair shown{model.game_index, shown_turn(model)};
    while (const std::optional<Event> event = terminal.next_event()) apply(*event);
    const Clock::time_point now = Clock::now();
    const Seconds passed = now - std::exchange(before, now);
    if (shown == std::pair{model.game_index, shown_turn(model)}) apply(TimePassed{passed.count()});
    if (answer) apply(*answer);
  }
}

}  // namespace

Watched watch(const Match& match, double seconds_a_turn, Begin begin) {
  const Cancellation& interrupted = catch_interrupts();
  TerminalScreen terminal;
  Model model(match, seconds_a_turn, terminal.display());
  if (begin == Begin::kPausedAtStart) model = paused_at_start(std::move(model));
  std::exception_ptr failure;
  try {
    run_until_stopped(model, terminal, interrupted);
  } catch (const Failure&) {
    failure = std::current_exception();
  }
  return {records_of(std::move(model)), failure};
}

}  // namespace reversi::game::viewer
