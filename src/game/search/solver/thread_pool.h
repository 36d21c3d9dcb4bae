#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <vector>

#include "game/search/candidate.h"
#include "game/search/start_thread.h"

namespace reversi::game::engine {

/// A node whose remaining moves any thread may search. It lives on the stack of the thread that opened it.
struct SplitPoint {
  const SplitPoint* parent;  ///< The split that the opening thread was working for, if any.
  int empties;
  int alpha;
  std::span<Candidate> waiting;  ///< This and what follows change only under the pool's lock.
  ScoredCell best;
  int running = 0;
  SplitPoint* next_open = nullptr;
  std::atomic<bool> cut = false;  ///< A move has beaten `alpha`, so the others no longer matter.
};

/// One move of a split.
struct Task {
  SplitPoint* split;
  int cell;
};

/// Shares out the moves of open splits among the threads of one solve.
class ThreadPool {
 public:
  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() { stop(); }

  /// Starts a thread, before any search. `work` must return once the pool has stopped.
  /// @throws std::system_error
  void add_helper(std::function<void()> work);
  [[nodiscard]] bool has_helpers() const { return !helpers_.empty(); }

  void add_nodes(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  /// Makes every search unwind, and every idle thread wake.
  void stop();
  [[nodiscard]] bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

  /// Whether work done for `split` (which may be null) has become useless.
  [[nodiscard]] bool abandoned(const SplitPoint* split) const {
    for (; split != nullptr; split = split->parent) {
      if (split->cut.load(std::memory_order_relaxed)) return true;
    }
    return stopped();
  }

  [[nodiscard]] bool has_idle_thread() const { return idle_.load(std::memory_order_relaxed) > 0; }

  void open(SplitPoint& split);

  /// Closes `split` unless one of its moves is still to be searched, or is being searched.
  [[nodiscard]] bool try_close(SplitPoint& split);

  /// The most useful waiting move of `within` or of a split below it; of any split if `within` is null.
  /// If there is none, waits a few milliseconds at most for something to change, and returns nothing.
  [[nodiscard]] std::optional<Task> take(const SplitPoint* within);

  /// Hands back a task with the score of its move, which is ignored if the split has been abandoned.
  void finish(Task task, int score);

 private:
  [[nodiscard]] bool has_work(const SplitPoint& split) const { return !split.waiting.empty() && !abandoned(&split); }
  void announce();
  void await_news(std::unique_lock<std::mutex>& lock);

  // Every search reads these two all the time, so they keep off the cache line of the lock.
  alignas(64) std::atomic<bool> stopped_ = false;
  std::atomic<int> idle_ = 0;
  alignas(64) std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::uint64_t> news_ = 0;
  SplitPoint* first_open_ = nullptr;
  std::atomic<std::uint64_t> nodes_ = 0;
  alignas(64) std::vector<JoinedThread> helpers_;  ///< Last, so that they are joined first.
};

}  // namespace reversi::game::engine
