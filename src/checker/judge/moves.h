#pragma once

// Finds the move that a program names for each board, whatever it prints around it and however it words it.

#include <optional>
#include <string>
#include <vector>

#include "checker/compare/explain.h"
#include "support/io/stream.h"
#include "support/launch/line_cutter.h"

namespace reversi::checker {

/// Returns true if both name the same move and count. Any way of saying that there is no move is as good as another.
[[nodiscard]] bool is_same_move(const Claim& given, const Claim& expected);

/// Passes a program's output through, and reads it on the way. Titles and dividers tell it which board is meant.
class MoveWatcher final : public ByteStream {
 public:
  /// Reads all of `expected` at once.
  MoveWatcher(ByteStream& output, ByteStream& expected);

  std::ptrdiff_t read(std::span<char> into) override;
  void throw_if_failed() const override { output_.throw_if_failed(); }

  /// Counts the boards that the program has finished. If it `has_flushed` its output, one that it has just ended
  /// counts.
  [[nodiscard]] std::size_t boards_done(bool has_flushed) const;
  [[nodiscard]] bool is_right(std::size_t index) const;
  [[nodiscard]] std::optional<Claim> given(std::size_t index) const;

 private:
  struct Board {
    std::string title;
    std::optional<Claim> expected;
    std::optional<Claim> given;
    bool has_exact_wording = false;
    bool was_begun = false;
    bool was_ended = false;
  };

  void read_line(std::string_view line);
  bool read_title(std::string_view line);
  void read_claim(std::string_view line);

  ByteStream& output_;
  std::vector<Board> boards_;
  std::size_t current_ = 0;
  bool prints_titles_ = false;
  LineCutter lines_{1024};
};

}  // namespace reversi::checker
