#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace reversi::test {

template <class Work>
double seconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The median seconds of each contender. They run in turns, so that a noisy machine slows them all alike.
inline std::vector<double> median_seconds_in_turns(int rounds, const std::vector<std::function<void()>>& contenders) {
  std::vector<std::vector<double>> times(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < contenders.size(); ++index)
      times[index].push_back(seconds_of(contenders[index]));
  }
  std::vector<double> medians;
  for (std::vector<double>& series : times) {
    std::sort(series.begin(), series.end());
    medians.push_back(series[series.size() / 2]);
  }
  return medians;
}

}  // namespace reversi::test
