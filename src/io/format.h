#pragma once

// fmt's syntax for built-in types and strings. Use these rather than fmt::format: fmt is compiled once, in format.cpp,
// so the program needs no libfmt and other files parse only <fmt/core.h>.

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "io/output.h"

namespace reversi {

[[nodiscard]] std::string formatted_from(fmt::string_view format, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return formatted_from(format, fmt::make_format_args(arguments...));
}

/// What `write` makes of each item, with `separator` between them.
template <class Items, class Write = std::identity>
[[nodiscard]] std::string joined(const Items& items, std::string_view separator, Write write = {}) {
  std::string text;
  std::string_view gap;
  for (const auto& item : items) text.append(std::exchange(gap, separator)).append(write(item));
  return text;
}

template <class... Arguments>
void print_out(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write_out(formatted(format, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
void print_err(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write_err(formatted(format, std::forward<Arguments>(arguments)...));
}

}  // namespace reversi
