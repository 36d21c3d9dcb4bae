#pragma once

// These show a student's own lines, with what went wrong on them.

#include <string>

#include "marking/gradebook/marked.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::marking::gradebook {

/// Shows every file. Lines that no advice or remark is about are folded away.
[[nodiscard]] Html source_html(const Marked& marked);

/// Shows only the lines that some advice or remark is about.
[[nodiscard]] std::string source_text(const Marked& marked);

/// Returns a link to a line of source_html(), or nothing.
[[nodiscard]] Html link_to_line(const Marked& marked, const Place& place);

}  // namespace reversi::marking::gradebook
