#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/launch/child.h"

namespace reversi {

/// Runs a program that we hold a dialogue with, such as another engine. It has no limits, and Ctrl-C reaches only us.
class Partner {
 public:
  /// Throws Failure if it cannot start. The first argument is looked up on PATH unless it holds a slash.
  explicit Partner(const std::vector<std::string>& arguments);
  ~Partner() { end(); }

  /// Never waits. If the program does not read and its pipe is full, the rest of the text is lost.
  void send(std::string_view text);

  /// Returns the next line of its output, if one comes within `patience`. A very long line comes in pieces.
  [[nodiscard]] std::optional<std::string> read_line(std::chrono::milliseconds patience);

  /// Returns true once it has closed its output, and all of that has been read.
  [[nodiscard]] bool has_hung_up() const { return child_.has_hung_up() && unread_.empty(); }

  /// Closes its input, gives it a moment to exit, and then kills it.
  /// @return Words such as "exited with status 1", or nothing if it had to be killed.
  std::optional<std::string> end();

  /// Returns the last line that it wrote to stderr.
  [[nodiscard]] std::string last_error() const;

 private:
  void receive(std::chrono::milliseconds patience);

  Descriptor input_;
  Launch launch_;  ///< While this holds the other end of `input_`, writing to a dead program raises no SIGPIPE.
  Child child_;
  std::string unread_;
};

}  // namespace reversi
