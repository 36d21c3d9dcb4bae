#include "checker/judge/quote.h"

#include <algorithm>
#include <deque>

#include "checker/compare/tolerance.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {

std::string quoted_lines(std::string_view message) {
  constexpr std::size_t kFirstLines = 24;
  constexpr std::size_t kLastLines = 4;
  std::deque<std::string> lines;
  bool is_cut = false;
  while (!message.empty()) {
    const SplitLine line = first_line(message);
    message.remove_prefix(line.bytes);
    lines.push_back("  " + visible(line.text) + '\n');
    if (lines.size() <= kFirstLines + kLastLines) continue;
    lines.erase(lines.begin() + kFirstLines);
    is_cut = true;
  }
  if (is_cut) lines.insert(lines.begin() + kFirstLines, "  ...\n");
  std::string text;
  for (const std::string& line : lines) text += line;
  return text;
}

std::string pasteable(const Example& example) {
  const std::string input = input_of(example);
  std::string text;
  std::string escaped;
  for (std::string_view rest = input; !rest.empty();) {
    const SplitLine line = first_line(rest);
    text += visible(line.text) + '\n';
    escaped.append(line.text).append("\\n");
    rest.remove_prefix(line.bytes);
  }
  const bool is_plain =
      std::all_of(example.begin(), example.end(), [](const auto& board) { return board.title == "T"; });
  return is_plain && escaped.size() <= 80 ? formatted("{}To make it: printf '{}' > failure_in\n\n", text, escaped)
                                          : text;
}

}  // namespace reversi::checker
