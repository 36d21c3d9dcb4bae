#pragma once

#include <future>
#include <optional>

#include "game/match/referee.h"
#include "game/viewer/model.h"

namespace reversi::game::viewer {

/// Searches on a thread of its own, for one question at a time.
class Thinker {
 public:
  explicit Thinker(Isa isa = best_isa()) : isa_(isa) {}
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker() { cancel(); }

  /// Goes on if this is the question in hand. Otherwise cancels that one, and starts on this one if there is one.
  void think_about(const std::optional<Question>& question);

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
