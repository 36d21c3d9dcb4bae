#pragma once

// Submissions that hold the same code are tried only once.

#include <string>

#include "marking/diagnosis/facts.h"

namespace reversi::marking {

/// Two submissions have the same key only if the facts about one also hold for the other. The name of a single file is
/// usually no part of the key.
[[nodiscard]] std::string key_of_work(const Submission& submission);

/// Returns the facts about `copy`, given those about a submission with the same key.
[[nodiscard]] Facts facts_of_copy(const Facts& original, const Submission& copy);

}  // namespace reversi::marking
