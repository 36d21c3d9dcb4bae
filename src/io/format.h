#pragma once

// fmt's syntax for built-in types and strings. Use these rather than fmt::format: fmt is compiled once, in format.cpp,
// so the program needs no libfmt and other files parse only <fmt/core.h>.

#include <fmt/core.h>

#include <string>
#include <utility>

#include "io/output.h"

namespace reversi {

[[nodiscard]] std::string formatted_from(fmt::string_view format, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return formatted_from(format, fmt::make_format_args(arguments...));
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
