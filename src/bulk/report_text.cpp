#include "bulk/report_text.h"

#include <array>

#include "bulk/capture_kernel.h"
#include "bulk/report_writer.h"

namespace reversi {

std::string grid_text(const Board& board) {
  std::array<char, kReportBytes> text;
  return {text.data(), render_grid(text.data(), board)};
}

std::string report_text(std::string_view title, const Position& position) {
  std::array<char, kReportBytes> text;
  const Capture best = best_capture(position);
  return std::string(title).append(text.data(), render_after_title(text.data(), position, best));
}

}  // namespace reversi
