#pragma once

// These take fmt's syntax, for built-in types and strings. Use these rather than fmt::format: fmt is compiled once, in
// format.cpp, so the program needs no libfmt and other files parse only its smallest header.

// From fmt 11, <fmt/core.h> is the whole library.
#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "support/io/output.h"

namespace reversi {

[[nodiscard]] std::string formatted_from(fmt::string_view format, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  // fmt 9 has only the conversion, which fmt 12 deprecates.
  if constexpr (requires { format.get(); }) {
    return formatted_from(format.get(), fmt::make_format_args(arguments...));
  } else {
    return formatted_from(format, fmt::make_format_args(arguments...));
  }
}

/// Joins what `write` makes of each item, with `separator` between them.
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
