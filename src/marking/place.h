#pragma once

#include <string>

#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::marking {

struct Place {
  std::string file;  ///< The name of one of the submission's files, or empty if the place is not known.
  int line = 0;      ///< From 1.

  friend bool operator==(const Place&, const Place&) = default;
};

/// Such as "reversi.c:83", or nothing.
[[nodiscard]] inline std::string place_text(const Place& place) {
  return place.file.empty() ? "" : formatted("{}:{}", visible(place.file), place.line);
}

/// A compiler's error or warning, a memory error, or anything else that is said of a line.
struct Remark {
  Place place;
  std::string function;  ///< The one that holds the place, if any.
  std::string message;
  int column = 0;  ///< In bytes from 1, if a compiler gave one.
};

}  // namespace reversi::marking
