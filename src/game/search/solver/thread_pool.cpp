#include "game/search/solver/thread_pool.h"

#include <chrono>
#include <utility>

#include "game/search/start_thread.h"

namespace reversi::game::engine {
namespace {

/// Most waits are shorter than the time that it takes to wake a sleeping thread.
constexpr int kYieldsBeforeSleep = 1000;
constexpr std::chrono::milliseconds kLongestSleep{10};

bool is_within(const SplitPoint* split, const SplitPoint* ancestor) {
  while (split != nullptr && split != ancestor) split = split->parent;
  return split == ancestor;
}

}  // namespace

void ThreadPool::add_helper(std::function<void()> work) { helpers_.push_back(start_thread(std::move(work))); }

void ThreadPool::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  announce();
}

void ThreadPool::open(SplitPoint& split) {
  const std::lock_guard lock(mutex_);
  split.next_open = first_open_;
  first_open_ = &split;
  announce();
}

bool ThreadPool::try_close(SplitPoint& split) {
  const std::lock_guard lock(mutex_);
  if (split.running > 0 || has_work(split)) return false;
  SplitPoint** link = &first_open_;
  while (*link != &split) link = &(*link)->next_open;
  *link = split.next_open;
  return true;
}

std::optional<Task> ThreadPool::take(const SplitPoint* within) {
  std::unique_lock lock(mutex_);
  SplitPoint* chosen = nullptr;
  for (SplitPoint* split = first_open_; split != nullptr; split = split->next_open) {
    const bool larger = chosen == nullptr || split->empties > chosen->empties;
    if (larger && is_within(split, within) && has_work(*split)) chosen = split;
  }
  if (chosen == nullptr) {
    if (within == nullptr ? !stopped() : within->running > 0) await_news(lock);
    return std::nullopt;
  }
  const int cell = take_best(chosen->waiting).cell();
  ++chosen->running;
  return Task{chosen, cell};
}

void ThreadPool::finish(Task task, int score) {
  const std::lock_guard lock(mutex_);
  SplitPoint& split = *task.split;
  if (score > split.best.score && !abandoned(&split)) {
    split.best = {score, task.cell};
    if (score > split.alpha) split.cut = true;
  }
  if (--split.running == 0) announce();
}

void ThreadPool::announce() {
  ++news_;
  changed_.notify_all();
}

void ThreadPool::await_news(std::unique_lock<std::mutex>& lock) {
  const std::uint64_t seen = news_;
  ++idle_;
  lock.unlock();
  for (int yields = 0; yields < kYieldsBeforeSleep && news_ == seen; ++yields) std::this_thread::yield();
  if (news_ == seen) {
    lock.lock();
    changed_.wait_for(lock, kLongestSleep, [&] { return news_ != seen; });
  }
  --idle_;
}

}  // namespace reversi::game::engine
