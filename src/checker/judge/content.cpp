#include "checker/judge/content.h"

#include <algorithm>
#include <string_view>

#include "core/reading/board_syntax.h"
#include "core/reading/text_lines.h"
#include "support/io/files.h"

namespace reversi::checker {
namespace {

/// A program that prints such a line has its words too, but not at the start of a line.
bool is_printed_line(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.starts_with("+-+") || text.starts_with("The best move for") || text.starts_with("*** END OF PROCESSING");
}

}  // namespace

Content content_of(const Document& document) {
  constexpr std::uint64_t kLinesLookedAt = 1000;
  const std::unique_ptr<ByteStream> stream = document.open();
  TextLines text(*stream, Strictness::kDefault);
  const Line* first = text.lines().peek();
  // Boards whose first title is missing start so. But so may an output, and then a later line tells.
  const bool starts_with_size_line = first != nullptr && resembles_size_line(*first);
  for (LineReader& lines = text.lines(); const Line* line = lines.peek(); lines.drop()) {
    const Line* next = lines.peek(1);
    if (next != nullptr && resembles_size_line(*next)) return Content::kBoards;
    if (line->number > kLinesLookedAt || line->text.find('\0') != std::string_view::npos) break;
    if (is_printed_line(line->text)) return Content::kOutput;
  }
  return starts_with_size_line ? Content::kBoards : Content::kUnknown;
}

Content content_of_path(const std::string& path) {
  return path == "-" ? Content::kUnknown : content_of(Document::of_text(path, first_bytes(path)));
}

}  // namespace reversi::checker
