#pragma once

#include <string>
#include <vector>

#include "marking/intake/submission.h"

namespace reversi::marking::gradebook {

/// A digest of the functions that the student wrote, which their order, layout, comments and names do not change.
/// Empty if they are so short that two could agree by chance.
[[nodiscard]] std::string own_code_of(const std::vector<intake::SourceFile>& files);

}  // namespace reversi::marking::gradebook
