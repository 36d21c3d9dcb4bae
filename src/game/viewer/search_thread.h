#pragma once

#include <future>
#include <optional>

#include "game/match/referee.h"
#include "game/viewer/model.h"

namespace reversi::game::viewer {

/// Searches on a thread of its own, for one question at a time.
class SearchThread {
 public:
  explicit SearchThread(Isa isa = best_isa()) : isa_(isa) {}
  SearchThread(const SearchThread&) = delete;
  SearchThread& operator=(const SearchThread&) = delete;
  ~SearchThread() { cancel(); }

  /// Goes on if this is the question in hand. Otherwise cancels that one, and starts on this one if there is one.
  void search(const std::optional<Question>& question);

  /// The answer, once, if it is ready within `patience`. Throws what Referee::choose() does.
  [[nodiscard]] std::optional<Answer> take_answer(std::chrono::milliseconds patience);

 private:
  void cancel();

  Isa isa_;
  Referee referee_;
  std::optional<Question> question_;
  Cancellation cancelled_ = false;
  std::future<std::optional<Draw<Move>>> choice_;
};

}  // namespace reversi::game::viewer
