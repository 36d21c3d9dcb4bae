#include "core/reading/board_syntax.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/printing/glyph.h"

namespace reversi {
namespace {

constexpr bool is_space(char byte) { return byte == ' ' || byte == '\t'; }
constexpr bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
constexpr bool is_letter(char byte) { return ('a' <= byte && byte <= 'z') || ('A' <= byte && byte <= 'Z'); }

// What a byte means in a row. A table, because branches on the cells of real boards are mispredicted.
constexpr std::uint8_t kBlackDisc = 1;
constexpr std::uint8_t kWhiteDisc = 2;
constexpr std::uint8_t kLenientOnly = 4;
constexpr std::uint8_t kNoCell = 8;

constexpr auto kCellKinds = [] {
  std::array<std::uint8_t, 256> kinds{};
  kinds.fill(kNoCell);
  kinds[' '] = 0;
  kinds['B'] = kBlackDisc;
  kinds['W'] = kWhiteDisc;
  kinds['b'] = kBlackDisc | kLenientOnly;
  kinds['w'] = kWhiteDisc | kLenientOnly;
  kinds['.'] = kinds['-'] = kinds['_'] = kLenientOnly;
  return kinds;
}();

constexpr unsigned kind_of(char byte) { return kCellKinds[static_cast<unsigned char>(byte)]; }

bool refuse(Diagnostic& fault, const Diagnostic& diagnostic) {
  fault = diagnostic;
  return false;
}

/// Web pages use these to keep their spaces. The lone byte is how Latin-1 and Windows-1252 write the first.
bool is_non_breaking_space(std::string_view character) {
  return character == "\xc2\xa0" || character == "\xe2\x80\x87" || character == "\xe2\x80\xaf" || character == "\xa0";
}

Description described_character(const Line& line, std::size_t offset) {
  return described(slice(line.text, offset, first_glyph(slice(line.text, offset)).bytes));
}

/// The columns, the rows, the player and whatever follows. A missing field is empty and lies at the end of the line.
using Fields = std::array<std::string_view, 4>;

/// With `marks`, one comma may also follow each number, or an x the first.
Fields split_fields(std::string_view text, bool marks) {
  Fields fields;
  std::size_t at = 0;
  const auto skip_spaces = [&] {
    while (at < text.size() && is_space(text[at])) ++at;
  };
  for (std::size_t index = 0; index < fields.size(); ++index) {
    skip_spaces();
    const std::size_t start = at;
    const auto at_mark = [&] {
      return marks && index < 2 && at > start && is_digit(text[start]) &&
             (text[at] == ',' || (index == 0 && (text[at] == 'x' || text[at] == 'X')));
    };
    while (at < text.size() && !is_space(text[at]) && !at_mark()) ++at;
    fields[index] = slice(text, start, at - start);
    skip_spaces();
    if (at < text.size() && at_mark()) ++at;
  }
  return fields;
}

Cell parse_player(std::string_view field, bool either_case) {
  if (field == "B" || (either_case && field == "b")) return Cell::kBlack;
  if (field == "W" || (either_case && field == "w")) return Cell::kWhite;
  return Cell::kEmpty;
}

bool is_lenient_size_line(std::string_view text) {
  const Fields fields = split_fields(text, true);
  return parse_side(fields[0]) > 0 && parse_side(fields[1]) > 0 && is_player(parse_player(fields[2], true)) &&
         fields[3].empty();
}

bool refuse_field(const Line& line, std::string_view field, Problem problem, const char* expected, Diagnostic& fault) {
  const Diagnostic found = diagnose(problem, line, field.data() - line.text.data(), "found %s, expected %s",
                                    field.empty() ? "the end of the line" : described(field).c_str(), expected);
  return refuse(fault, readable_leniently_if(is_lenient_size_line(line.text), found));
}

/// Where a size line first departs from single spaces between its fields, or npos.
std::size_t find_loose_spacing(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\t' || (text[at] == ' ' && (at == 0 || text[at - 1] == ' ' || at + 1 == text.size()))) return at;
  }
  return std::string_view::npos;
}

bool check_row_length(const Line& line, Strictness strictness, std::size_t columns, Diagnostic& fault) {
  const std::string_view text = line.text;
  for (std::size_t at = columns; at < text.size(); ++at) {
    if (is_space(text[at])) continue;
    return refuse(fault, diagnose(Problem::kRowLength, line, at,
                                  "found %s beyond the board's %zu column(s), expected the end of the row",
                                  described_character(line, at).c_str(), columns));
  }
  if (strictness != Strictness::kStrict || text.size() == columns) return true;
  return refuse(fault,
                diagnose(Problem::kRowLength, line, std::min(columns, text.size()),
                         "found a row of %zu character(s), expected exactly %zu under --strict", text.size(), columns));
}

}  // namespace

Description described(std::string_view text) {
  Description words(in_quotes(text).view());
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = slice(rest, 0, first_glyph(rest).bytes);
    if (is_non_breaking_space(character)) {
      words.append(character == text ? " (a" : " (with a");
      words.append(" non-breaking space, as in text that is copied from a web page)");
      break;
    }
    rest.remove_prefix(character.size());
  }
  return words;
}

Diagnostic readable_leniently_if(bool is_so, Diagnostic fault) {
  if (is_so) fault.what_lenient_does = "reads it";
  return fault;
}

int parse_side(std::string_view text) {
  int value = 0;
  for (const char byte : text) {
    if (!is_digit(byte)) return 0;
    value = value * 10 + (byte - '0');
    if (value > kMaxSide) return 0;
  }
  return value;
}

std::optional<Size> parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const Size size{parse_side(slice(text, 0, cross)), parse_side(slice(text, cross + 1))};
  return is_valid(size) ? std::optional(size) : std::nullopt;
}

bool is_blank(const Line& line) {
  return line.end != LineEnd::kTooLong &&
         std::all_of(line.text.begin(), line.text.end(), [](char byte) { return is_space(byte); });
}

bool starts_with_digit(const Line& line) { return !line.text.empty() && is_digit(line.text[0]); }

bool resembles_size_line(const Line& line) {
  const auto is_number = [](std::string_view field) {
    if (has_prefix(field, "-") || has_prefix(field, "+")) field.remove_prefix(1);
    return !field.empty() && std::all_of(field.begin(), field.end(), is_digit);
  };
  const Fields fields = split_fields(line.text, true);
  return line.end != LineEnd::kTooLong && is_number(fields[0]) && is_number(fields[1]) && fields[2].size() == 1 &&
         is_letter(fields[2][0]) && fields[3].empty();
}

bool resembles_row(const Line& line) {
  return std::all_of(line.text.begin(), line.text.end(),
                     [](char byte) { return kind_of(byte) != kNoCell || byte == '\t'; });
}

bool check_line(const Line& line, Strictness strictness, Diagnostic& fault) {
  const std::string_view text = line.text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] > '\r') continue;
    if (text[at] == '\0') {
      return refuse(
          fault,
          diagnose(Problem::kNul, line, at,
                   "found a NUL byte, expected text (is the file binary, or UTF-16 without a byte-order mark?)"));
    }
    if (text[at] == '\r') {
      return refuse(fault,
                    diagnose(Problem::kLineEnd, line, at, "found a bare CR, expected lines that end in LF or CRLF"));
    }
  }
  if (line.end == LineEnd::kTooLong) {
    return refuse(fault, diagnose(Problem::kLineTooLong, line, text.size(),
                                  "found a line that is too long, expected at most %zu bytes", kMaxLineBytes));
  }
  if (strictness != Strictness::kStrict || line.end == LineEnd::kLf) return true;
  return refuse(fault, diagnose(Problem::kLineEnd, line, text.size(), "found %s, expected LF under --strict",
                                line.end == LineEnd::kCrLf ? "a CRLF line end" : "the end of the input"));
}

bool parse_size_line(const Line& line, Strictness strictness, Position& position, Diagnostic& fault) {
  const bool lenient = strictness == Strictness::kLenient;
  const Fields fields = split_fields(line.text, lenient);
  const Size size{parse_side(fields[0]), parse_side(fields[1])};
  const Cell player = parse_player(fields[2], lenient);
  if (size.columns == 0) {
    return refuse_field(line, fields[0], Problem::kBadSize,
                        "the number of columns, 1 to 25, in a size line such as '8 8 B'", fault);
  }
  if (size.rows == 0) return refuse_field(line, fields[1], Problem::kBadSize, "the number of rows, 1 to 25", fault);
  if (!is_player(player)) return refuse_field(line, fields[2], Problem::kBadPlayer, "the player, B or W", fault);
  if (!fields[3].empty()) return refuse_field(line, fields[3], Problem::kBadSize, "the end of the size line", fault);
  if (strictness == Strictness::kStrict) {
    if (const std::size_t at = find_loose_spacing(line.text); at != std::string_view::npos) {
      return refuse(fault, diagnose(Problem::kBadSize, line, at,
                                    "found %s, expected just one space between fields under --strict",
                                    line.text[at] == '\t' ? "a tab" : "an extra space"));
    }
  }
  position = {Board(size), player};
  return true;
}

bool parse_row(const Line& line, Strictness strictness, int columns, RowDiscs& discs, Diagnostic& fault) {
  const std::string_view cells = slice(line.text, 0, columns);
  const unsigned refused = strictness == Strictness::kLenient ? kNoCell : kNoCell | kLenientOnly;
  RowDiscs found;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const unsigned kind = kind_of(cells[at]);
    if ((kind & refused) != 0) {
      // Tabs are no cells, but at the end of a line they matter as little as spaces.
      if (strictness != Strictness::kStrict && is_blank({slice(line.text, at)})) break;
      const Diagnostic bad_cell = diagnose(Problem::kBadCell, line, at, "found %s, expected a cell: B, W or a space",
                                           described_character(line, at).c_str());
      return refuse(fault, readable_leniently_if((kind & kLenientOnly) != 0, bad_cell));
    }
    found.black |= (kind & kBlackDisc) << at;
    found.white |= (kind & kWhiteDisc) >> 1 << at;
  }
  discs = found;
  return check_row_length(line, strictness, columns, fault);
}

}  // namespace reversi
