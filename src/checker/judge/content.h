#pragma once

#include <string>

#include "checker/judge/document.h"

namespace reversi::checker {

enum class Content { kBoards, kOutput, kUnknown };

/// Decides by the first line that only one kind of file has. A title may read like anything, so it tells nothing.
[[nodiscard]] Content content_of(const Document& document);

/// Does the same for the start of a plain file. Anything else is unknown, since looking into a pipe would use it up.
[[nodiscard]] Content content_of_path(const std::string& path);

}  // namespace reversi::checker
