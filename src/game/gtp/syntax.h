#pragma once

// The lines of the Go Text Protocol, version 2, in both directions.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/cell.h"

namespace reversi::game::gtp {

struct Request {
  std::string id;  ///< Digits, if the controller numbered it.
  std::string command;
  std::vector<std::string> arguments;
};

struct Response {
  bool succeeded = true;
  std::string text = {};
};

/// Nothing for a line that is empty or a comment, which gets no response.
[[nodiscard]] std::optional<Request> parse_request(std::string_view line);

/// With the empty line that closes it.
[[nodiscard]] std::string response_text(std::string_view id, const Response& response);

/// Reads the first line of a response. Nothing for any other line, such as an engine's greeting.
[[nodiscard]] std::optional<Response> parse_response(std::string_view line);

/// Reads "b", "black", "w" or "white", in either case.
[[nodiscard]] std::optional<Cell> parse_colour(std::string_view word);
[[nodiscard]] std::string_view colour_name(Cell player);

}  // namespace reversi::game::gtp
