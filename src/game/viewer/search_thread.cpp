#include "game/viewer/search_thread.h"

#include <csignal>
#include <gsl/util>

namespace reversi::game::viewer {

void SearchThread::search(const std::optional<Question>& question) {
  if (question == question_) return;
  cancel();
  if (!question) return;

  // The new thread inherits this mask. The handlers of ncurses draw, so they must run on the drawing thread.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const auto unblock = gsl::finally([&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); });

  cancelled_ = false;
  choice_ = std::async(std::launch::async, [this, asked = *question] {
    return referee_.choose(asked.game, asked.contestant, cancelled_, isa_);
  });
  question_ = question;
}

std::optional<Answer> SearchThread::take_answer(std::chrono::milliseconds patience) {
  if (!question_ || choice_.wait_for(patience) != std::future_status::ready) return std::nullopt;
  const Question question = *question_;
  question_.reset();
  const std::optional<Draw<Move>> choice = choice_.get();
  return choice ? std::optional(Answer{question, *choice}) : std::nullopt;
}

void SearchThread::cancel() {
  cancelled_ = true;
  if (choice_.valid()) choice_.wait();
  question_.reset();
}

}  // namespace reversi::game::viewer
