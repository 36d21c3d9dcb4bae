#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/reading/diagnostic.h"
#include "core/reading/line_reader.h"

namespace reversi::game {

/// A line that owns its text, for a message about it after reading has gone on.
class KeptLine {
 public:
  KeptLine() = default;
  explicit KeptLine(const Line& line) : text_(line.text), number_(line.number), end_(line.end) {}

  [[nodiscard]] Line line() const { return {text_, number_, end_}; }

 private:
  std::string text_;
  std::uint64_t number_ = 0;
  LineEnd end_ = LineEnd::kLf;
};

/// A place in a text, for formats in which a game may span lines or share one. It reads no line before it is needed.
class LineCursor {
 public:
  /// Yields the next line, which need only stay valid until the next call.
  using NextLine = std::function<std::optional<Line>()>;

  explicit LineCursor(NextLine next_line) : next_line_(std::move(next_line)) {}

  /// Reads a line if the cursor has left the last one. Ask this before anything else about the place.
  [[nodiscard]] bool has_line();

  [[nodiscard]] Line line() const { return current_.line(); }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view rest() const { return line().text.substr(offset_); }
  [[nodiscard]] bool is_at_first_word() const;

  /// The text of the line after this one, or nothing at the end.
  [[nodiscard]] std::string_view following();

  /// Moves on within the line, and at most to its end.
  void advance(std::size_t bytes);
  void leave_line() { has_line_ = false; }

  /// Goes to the next character that is no space, on this line or a later one, or to a line that is too long.
  /// @return False at the end of the text.
  [[nodiscard]] bool find_text();

  /// If the line is too long, leaves it and gives the fault.
  [[nodiscard]] std::optional<Diagnostic> refuse_long_line();

  /// Nothing more is read.
  void stop();

 private:
  std::optional<KeptLine> read();

  NextLine next_line_;
  KeptLine current_;
  std::optional<KeptLine> following_;
  std::size_t offset_ = 0;
  bool has_line_ = false;
  bool ended_ = false;
};

}  // namespace reversi::game
