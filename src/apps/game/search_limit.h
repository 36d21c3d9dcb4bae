#pragma once

#include <string>

#include "apps/parser/command.h"
#include "game/search/analyze.h"

namespace reversi::game {

/// --depth and --time, which exclude each other.
class SearchLimit {
 public:
  /// `unit` says what the time is for, such as "a position".
  SearchLimit(Command& command, double usual_seconds, const std::string& unit);
  SearchLimit(const SearchLimit&) = delete;
  SearchLimit& operator=(const SearchLimit&) = delete;

  /// After Command::parse(): options with one of the two limits.
  [[nodiscard]] AnalyzeOptions options() const;

 private:
  const Command& command_;
  int depth_ = kWholeGame;
  double seconds_;
};

}  // namespace reversi::game
