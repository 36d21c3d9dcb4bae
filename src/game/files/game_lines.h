#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "core/reading/line_reader.h"
#include "core/reading/text_lines.h"

namespace reversi::game {

/// The lines of a file of games, in UTF-8 or UTF-16 and with any line ends, without byte-order marks or a final Ctrl-Z.
/// LineReader will not do here: a game on 24x24 can be longer than its longest line.
class GameLines {
 public:
  static constexpr std::size_t kMaxBytes = 65536;
  /// A line this long may never end, so it is the last one that is read.
  static constexpr std::size_t kHopelessBytes = 16 * kMaxBytes;

  /// Old Macs end a line with a CR alone. GTP says to remove a CR wherever it stands (section 3.1).
  enum class Cr { kEndsLine, kIsRemoved };

  explicit GameLines(ByteSource source, Cr cr = Cr::kEndsLine) : decoder_(source), cr_(cr) {}

  /// Valid until the next call. The lines also end when the source fails.
  [[nodiscard]] std::optional<Line> next();

  /// True if the lines ended at one of kHopelessBytes.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

 private:
  std::optional<char> next_byte();

  TextDecoder decoder_;
  Cr cr_;
  std::array<char, 4096> block_{};
  std::string_view unread_;
  std::string text_;
  std::uint64_t number_ = 0;
  bool after_cr_ = false;
  bool ended_ = false;
  bool gave_up_ = false;
};

}  // namespace reversi::game
