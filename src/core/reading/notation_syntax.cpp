#include "core/reading/notation_syntax.h"

#include "core/reading/board_syntax.h"

namespace reversi {

std::optional<Square> parse_square(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const int column = text[0] - (text[0] >= 'a' ? 'a' : 'A');
  const int row_number = parse_side(text.substr(1));
  if (!is_valid_side(column + 1) || row_number == 0) return std::nullopt;
  return Square{row_number - 1, column};
}

std::optional<Size> parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const Size size{parse_side(text.substr(0, cross)), parse_side(text.substr(cross + 1))};
  return is_valid(size) ? std::optional(size) : std::nullopt;
}

}  // namespace reversi
