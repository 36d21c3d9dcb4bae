#pragma once

// Files that people may well try, but that hold nothing we read. One message names the format, where otherwise every
// line would get an error of its own.

#include <optional>
#include <string_view>

#include "core/reading/diagnostic.h"

namespace reversi::game {

/// Judges a file by its first line that is not empty.
[[nodiscard]] std::optional<Diagnostic> refuse_foreign_format(const Line& first);

/// "found FORMAT, which is not read; ADVICE".
[[nodiscard]] Diagnostic refuse_format(const Line& line, const char* format, const char* advice);

inline constexpr const char* kExportAdvice = "export the games as PGN, GGF or transcripts";

}  // namespace reversi::game
