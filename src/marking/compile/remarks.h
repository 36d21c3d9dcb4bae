#pragma once

// Reads what compilers, sanitizers and assertions print about a copy of the submission in the folder `root`.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "marking/compile/sources.h"

namespace reversi::marking {

/// Returns the text with `root`, and the slash after it, taken out of every path.
[[nodiscard]] std::string without_root(std::string_view text, const std::string& root);

/// Adds the remark, unless one with that place and message is there already, or there are plenty.
void add_remark(std::vector<Remark>& remarks, Remark remark);

/// Adds at most one memory error for a line, since a bad index is reported again for each value and by each sanitizer.
void add_fault(std::vector<Remark>& faults, const Remark& fault);

/// Compares two memory errors by their line, or by their message if `fault` has no line.
[[nodiscard]] inline bool is_same_fault(const Remark& fault, const Remark& other) {
  return fault.place.file.empty() ? fault.message == other.message : fault.place == other.place;
}

[[nodiscard]] std::vector<Remark> read_errors(std::string_view messages, const std::string& root,
                                              const Sources& sources);
[[nodiscard]] std::vector<Remark> read_warnings(std::string_view messages, const std::string& root,
                                                const Sources& sources);

/// Returns the name that a linker's error is about.
[[nodiscard]] std::string name_in_link_error(const Remark& error);

inline constexpr std::string_view kStackOverflow = "the stack overflowed";

/// Parses a program's stderr line by line. The sources must outlive it.
class FaultReader {
 public:
  FaultReader(std::string root, const Sources& sources) : root_(std::move(root)), sources_(sources) {}

  void read_line(std::string_view line);

  /// These return what has been read since they were last called.
  [[nodiscard]] std::vector<Remark> take_faults();
  [[nodiscard]] std::optional<Remark> take_assertion() { return std::exchange(assertion_, std::nullopt); }

 private:
  void end_report();

  std::string root_;
  const Sources& sources_;
  std::vector<Remark> faults_;
  std::optional<Remark> open_report_;  ///< ASan's report stays open until a frame of its stack gives the place.
  bool is_after_input_ = false;        ///< That report came once stdin had ended.
  std::optional<Remark> assertion_;
};

}  // namespace reversi::marking
