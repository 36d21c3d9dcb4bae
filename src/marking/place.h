#pragma once

#include <string>

#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::marking {

struct Place {
  std::string file;  ///< This names one of the submission's files. It is empty if the place is not known.
  int line = 0;      ///< Lines count from 1.

  friend bool operator==(const Place&, const Place&) = default;
};

/// Returns a text such as "reversi.c:83", or nothing if the place is not known.
[[nodiscard]] inline std::string place_text(const Place& place) {
  return place.file.empty() ? "" : formatted("{}:{}", visible(place.file), place.line);
}

/// A remark is a compiler's error or warning, a memory error, or any other message about a line.
struct Remark {
  Place place;
  std::string function;  ///< This function holds the place. It is empty if none does.
  std::string message;
  int column = 0;  ///< Columns count bytes from 1. It is 0 unless a compiler gave one.
};

}  // namespace reversi::marking
