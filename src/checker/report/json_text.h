#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "checker/report/row.h"
#include "support/io/json.h"

namespace reversi::checker {

/// One line that is safe for a terminal. What is not UTF-8 becomes U+FFFD.
[[nodiscard]] inline std::string json_line(const Json& json) {
  return terminal_safe_json(json.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
}

[[nodiscard]] inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

/// To ten-thousandths, and whole ones without a fraction.
[[nodiscard]] inline Json json_points(double points) {
  const double rounded = std::round(points * 10'000) / 10'000;
  return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
}

}  // namespace reversi::checker
