#pragma once

// A comparison ignores these differences unless it is exact.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace reversi::checker {

/// A set of the differences below.
using Tolerances = unsigned;
inline constexpr Tolerances kLineEnds = 1;
inline constexpr Tolerances kByteOrderMarks = 2;
inline constexpr Tolerances kTrailingSpaces = 4;
inline constexpr Tolerances kFinalEmptyLines = 8;
inline constexpr Tolerances kUtf16 = 16;
inline constexpr Tolerances kWithinLines = kLineEnds | kByteOrderMarks | kTrailingSpaces;

/// Such as "line ends, byte-order marks".
[[nodiscard]] std::string describe(Tolerances tolerances);

struct SplitLine {
  std::string_view text;
  std::size_t bytes = 0;  ///< With the line end.
};

/// A line ends with LF after any number of CRs, with a lone CR, or with the text.
[[nodiscard]] SplitLine first_line(std::string_view text);

/// The text with the given differences taken out.
[[nodiscard]] std::string normalised(std::string_view text, Tolerances tolerances);

/// True only if the texts, and any that start with them, differ in more than whitespace and byte-order marks. It stops
/// at the first such difference, which spares most wrong output from being normalised and hashed.
[[nodiscard]] bool plainly_differ(std::string_view left, std::string_view right);

/// A hash of all that is not whitespace. It pairs boards and tells two ways of failing apart; it never passes a board.
class NonSpaceHash {
 public:
  NonSpaceHash() = default;
  explicit NonSpaceHash(std::string_view text) { add(text); }

  void add(std::string_view text);
  [[nodiscard]] std::uint64_t value() const { return value_; }

  friend bool operator==(NonSpaceHash, NonSpaceHash) = default;

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace reversi::checker
