#include <cstring>
#include <string>

#include "bulk/report_text.h"
#include "capi/boundary.h"
#include "core/printing/board_text.h"
#include "core/printing/notation.h"
#include "core/reading/board_syntax.h"
#include "core/reading/utf16.h"

using namespace reversi;
using namespace reversi::capi;

namespace {

bool is_title(std::string_view title) {
  return title.size() <= kMaxTitleBytes && title.find_first_of("\r\n") == std::string_view::npos &&
         !title.starts_with(kUtf8Bom) && !has_utf16_bom(title);
}

reversi_status hand_over(const std::string& text, char* buffer, size_t capacity, size_t* length) {
  if (length != nullptr) *length = text.size();
  if (text.size() >= capacity) return REVERSI_BUFFER_TOO_SMALL;
  std::memcpy(buffer, text.c_str(), text.size() + 1);
  return REVERSI_OK;
}

}  // namespace

reversi_status reversi_print_report(const reversi_position* position, const char* title, char* buffer, size_t capacity,
                                    size_t* length) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(title != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(buffer != nullptr || capacity == 0)) return REVERSI_BROKEN_CONTRACT;
  if (!is_title(title)) return REVERSI_MALFORMED;
  return guarded([&] { return hand_over(report_text(title, from_c(*position)), buffer, capacity, length); });
}

reversi_status reversi_print_input(const reversi_position* position, const char* title, char* buffer, size_t capacity,
                                   size_t* length) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(title != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(buffer != nullptr || capacity == 0)) return REVERSI_BROKEN_CONTRACT;
  if (!is_title(title)) return REVERSI_MALFORMED;
  return guarded([&] { return hand_over(input_text(title, from_c(*position)), buffer, capacity, length); });
}

reversi_status reversi_print_move(reversi_move move, char* buffer, size_t capacity, size_t* length) {
  const Move square = from_c(move);
  if (!REVERSI_EXPECTS_THAT("move is a pass or a cell of the largest board",
                            square == kPass || (is_index(move.row, kMaxSide) && is_index(move.column, kMaxSide)),
                            move.row, move.column))
    return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(buffer != nullptr || capacity == 0)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] { return hand_over(move_name(square), buffer, capacity, length); });
}
