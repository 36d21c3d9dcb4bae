#include "checker/compare/tolerance.h"

#include <algorithm>
#include <array>

#include "core/reading/byte_order_mark.h"

namespace reversi::checker {
namespace {

bool is_space(char byte) { return byte == ' ' || ('\t' <= byte && byte <= '\r'); }

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

}  // namespace

std::string describe(Tolerances tolerances) {
  constexpr std::array kNames{"line ends", "byte-order marks", "spaces at the ends of lines", "empty lines at the end",
                              "UTF-16"};
  std::string text;
  for (std::size_t bit = 0; bit < kNames.size(); ++bit) {
    if ((tolerances >> bit & 1) != 0) text.append(text.empty() ? "" : ", ").append(kNames[bit]);
  }
  return text;
}

SplitLine first_line(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
  if (length == text.size()) return {text, length};
  // A file with CRs in its titles gains one more each time that it is converted; the bound keeps this linear.
  constexpr std::size_t kMostCrs = 8;
  std::size_t feed = length;
  while (feed < text.size() && feed < length + kMostCrs && text[feed] == '\r') ++feed;
  return {text.substr(0, length), (feed < text.size() && text[feed] == '\n' ? feed : length) + 1};
}

std::string normalised(std::string_view text, Tolerances tolerances) {
  const auto ignores = [&](Tolerances one) { return (tolerances & one) != 0; };
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    auto [line, bytes] = first_line(text);
    const std::string_view end = text.substr(line.size(), bytes - line.size());
    text.remove_prefix(bytes);
    if (ignores(kByteOrderMarks)) line = without_boms(line);
    while (ignores(kTrailingSpaces) && (line.ends_with(' ') || line.ends_with('\t'))) line.remove_suffix(1);
    result.append(line).append(ignores(kLineEnds) && !end.empty() ? "\n" : end);
  }
  if (ignores(kFinalEmptyLines)) {
    result.erase(result.find_last_not_of("\r\n") + 1);
    if (!result.empty()) result += '\n';
  }
  return result;
}

bool plainly_differ(std::string_view left, std::string_view right) {
  for (auto [one, other] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());; ++one, ++other) {
    one = std::find_if_not(one, left.end(), is_space);
    other = std::find_if_not(other, right.end(), is_space);
    if (one == left.end() || other == right.end() || !is_ascii(*one) || !is_ascii(*other)) return false;
    if (*one != *other) return true;
  }
}

void NonSpaceHash::add(std::string_view text) {
  for (const char byte : text) {
    if (!is_space(byte)) value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;  // FNV-1a
  }
}

}  // namespace reversi::checker
