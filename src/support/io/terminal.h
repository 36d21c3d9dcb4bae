#pragma once

#include <string>
#include <string_view>

namespace reversi {

enum class Stream { kIn = 0, kOut = 1, kErr = 2 };

[[nodiscard]] bool is_terminal(Stream stream);

/// Returns the width of the stream's terminal, or 80 if it has none.
[[nodiscard]] int terminal_columns(Stream stream);

/// Returns true if NO_COLOR is set to anything.
[[nodiscard]] bool colour_is_refused();

/// Returns true for a terminal that can move its cursor.
[[nodiscard]] bool is_capable_terminal(Stream stream);

enum class Style { kBold = 1, kFaint = 2, kRed = 31, kGreen = 32, kYellow = 33, kCyan = 36 };

/// Colours text, or leaves it alone. The default leaves it alone.
class Painter {
 public:
  Painter() = default;
  /// Colours only if `stream` is a terminal and the user has not refused it.
  explicit Painter(Stream stream) : enabled_(is_capable_terminal(stream) && !colour_is_refused()) {}

  [[nodiscard]] std::string operator()(Style style, std::string_view text) const;

 private:
  bool enabled_ = false;
};

}  // namespace reversi
