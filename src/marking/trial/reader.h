#pragma once

// These calls try readGameBoard by itself.

#include <optional>
#include <span>
#include <string>

#include "checker/boards/titled_board.h"
#include "marking/trial/probe.h"

namespace reversi::marking {

/// This tells what readGameBoard did wrong with valid input. The words and the detail follow the function's name.
struct ReaderMistake {
  std::string cause;     ///< This name is short and stable.
  std::string words;     ///< These are the same for everyone who made the mistake.
  std::string detail{};  ///< An example is " of 1x9".
};

/// Gives readGameBoard the boards and then the end of the input. The cells hold `unread` before each call.
[[nodiscard]] std::optional<ReaderMistake> first_reader_mistake(const Probe& probe, Build build, unsigned stand_ins,
                                                                std::span<const checker::TitledBoard> boards,
                                                                int unread);

/// Returns why readGameBoard does not earn the bonus, or nothing. The solution's array holds boards up to `capacity`.
[[nodiscard]] std::string why_no_bonus(const Probe& probe, unsigned stand_ins, Size capacity);

}  // namespace reversi::marking
