#pragma once

// A student's own lines, with what went wrong on them.

#include <string>

#include "marking/gradebook/marked.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::marking::gradebook {

/// Every file. Lines far from a fault are folded away.
[[nodiscard]] Html source_html(const Marked& marked);

/// Only the lines around faults.
[[nodiscard]] std::string source_text(const Marked& marked);

/// A link to a line of source_html(), or nothing.
[[nodiscard]] Html link_to_line(const Marked& marked, const Place& place);

}  // namespace reversi::marking::gradebook
