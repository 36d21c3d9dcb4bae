#include "checker/compare/diff.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "checker/compare/tolerance.h"
#include "core/printing/glyph.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t kContext = 2;
constexpr std::size_t kMostLines = 80;  ///< More than the largest board has.
constexpr std::size_t kMostLineBytes = 600;

/// Each keeps its line end, so that one that lacks it differs.
Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// Escapes letters too, since Cyrillic В passes for B.
std::string escaped(std::string_view bytes, const Glyph& glyph) {
  if (glyph.escaped) return std::string(glyph.shown.view());
  if (glyph.bytes == 1) return bytes[0] == '\\' ? "\\\\" : std::string(1, bytes[0]);
  unsigned code = static_cast<unsigned char>(bytes[0]) & (0x7fU >> glyph.bytes);
  for (const char byte : bytes.substr(1, glyph.bytes - 1)) code = code << 6 | (byte & 0x3f);
  return code <= 0xffff ? formatted("\\u{:04x}", code) : formatted("\\U{:08x}", code);
}

std::string spelled_out(std::string_view line, bool every_space) {
  if (line.empty()) return "¶";
  const std::size_t trailing_from = line.find_last_not_of(" \t\r") + 1;
  std::string shown;
  for (std::size_t at = 0; at < line.size();) {
    const Glyph glyph = first_glyph(line.substr(at));
    shown += line[at] == ' ' && (every_space || at >= trailing_from) ? "·" : escaped(line.substr(at), glyph);
    at += glyph.bytes;
  }
  return shown;
}

std::string diff_line(char sign, std::string_view line, bool every_space, const Painter& paint) {
  const bool has_end = line.ends_with('\n');
  if (has_end) line.remove_suffix(1);
  const std::string_view head = line.substr(0, kMostLineBytes);
  std::string shown = sign + (sign == ' ' ? visible(head) : spelled_out(head, every_space));
  if (head.size() < line.size()) {
    shown += formatted("… ({} bytes, hash {:x})", line.size(), std::hash<std::string_view>()(line));
  }
  if (sign != ' ') shown = paint(sign == '-' ? Style::kRed : Style::kGreen, shown);
  return shown + (has_end ? "\n" : "\n\\ No newline at end of file\n");
}

std::string range(std::uint64_t first, std::uint64_t count) {
  return formatted("{},{}", count == 0 ? first - 1 : first, count);
}

struct Edit {
  char sign;
  std::string_view line;
};

/// Keeps a longest common subsequence of the two. Within a run of changes, the removed lines come first.
std::vector<Edit> edits_between(const Lines& before, const Lines& after) {
  // How many lines the rest of `before` from b and the rest of `after` from a can have in common.
  std::vector common(before.size() + 1, std::vector<std::uint16_t>(after.size() + 1));
  for (std::size_t b = before.size(); b-- > 0;) {
    for (std::size_t a = after.size(); a-- > 0;) {
      common[b][a] = before[b] == after[a] ? static_cast<std::uint16_t>(common[b + 1][a + 1] + 1)
                                           : std::max(common[b + 1][a], common[b][a + 1]);
    }
  }

  std::vector<Edit> edits;
  for (std::size_t b = 0, a = 0; b < before.size() || a < after.size();) {
    if (b < before.size() && a < after.size() && before[b] == after[a]) {
      edits.push_back({' ', before[b++]});
      ++a;
    } else if (b < before.size() && common[b + 1][a] == common[b][a]) {
      edits.push_back({'-', before[b++]});
    } else {
      edits.push_back({'+', after[a++]});
    }
  }
  return edits;
}

bool is_near_change(const std::vector<Edit>& edits, std::size_t index) {
  return std::any_of(edits.begin() + (index - std::min(index, kContext)),
                     edits.begin() + std::min(edits.size(), index + kContext + 1),
                     [](const Edit& edit) { return edit.sign != ' '; });
}

/// Spaces inside a line are shown only where they may be all that sets it apart from a line on the other side.
bool needs_every_space(const std::vector<Edit>& edits, const Edit& edit) {
  const auto inner = [](std::string_view line) { return normalised(line, kWithinLines | kFinalEmptyLines); };
  return edit.sign != ' ' && std::any_of(edits.begin(), edits.end(), [&](const Edit& other) {
           return other.sign != ' ' && other.sign != edit.sign && NonSpaceHash(other.line) == NonSpaceHash(edit.line) &&
                  inner(other.line) != inner(edit.line);
         });
}

std::string hunks(const std::vector<Edit>& edits, std::uint64_t before_line, std::uint64_t after_line,
                  const Painter& paint) {
  std::string text;
  for (std::size_t index = 0; index < edits.size();) {
    std::string body;
    std::uint64_t before_count = 0;
    std::uint64_t after_count = 0;
    for (; index < edits.size() && is_near_change(edits, index); ++index) {
      const Edit& edit = edits[index];
      body += diff_line(edit.sign, edit.line, needs_every_space(edits, edit), paint);
      before_count += edit.sign != '+' ? 1 : 0;
      after_count += edit.sign != '-' ? 1 : 0;
    }
    if (!body.empty()) {
      text += paint(Style::kCyan,
                    formatted("@@ -{} +{} @@", range(before_line, before_count), range(after_line, after_count)));
      text += '\n' + body;
    }
    // The line that ended the hunk is common to both sides.
    before_line += before_count + 1;
    after_line += after_count + 1;
    ++index;
  }
  return text;
}

std::string diff_within(std::size_t most_lines, const DiffSide& before, const DiffSide& after, const Painter& paint) {
  Lines old_lines = lines_of(before.text);
  Lines new_lines = lines_of(after.text);
  const std::size_t common =
      std::mismatch(old_lines.begin(), old_lines.end(), new_lines.begin(), new_lines.end()).first - old_lines.begin();
  const std::size_t skipped = common - std::min(common, kContext);
  bool cut_short = false;
  for (Lines* lines : {&old_lines, &new_lines}) {
    lines->erase(lines->begin(), lines->begin() + skipped);
    cut_short = cut_short || lines->size() > most_lines;
    lines->resize(std::min(lines->size(), most_lines));
  }
  return paint(Style::kBold, "--- " + visible(before.name)) + '\n' + paint(Style::kBold, "+++ " + visible(after.name)) +
         '\n' +
         hunks(edits_between(old_lines, new_lines), before.first_line + skipped, after.first_line + skipped, paint) +
         (cut_short ? "(the rest is not shown)\n" : "");
}

}  // namespace

std::string unified_diff(const DiffSide& before, const DiffSide& after, const Painter& paint) {
  return diff_within(kMostLines, before, after, paint);
}

std::string source_diff(const DiffSide& before, const DiffSide& after) {
  constexpr std::size_t kMostSourceLines = 2000;
  return diff_within(kMostSourceLines, before, after, {});
}

}  // namespace reversi::checker
