#pragma once

// Says whose each file of a download is.

#include "marking/intake/platforms/convention.h"

namespace reversi::marking::intake {

/// Whatever has no label by `convention`, which may be null, is read as a folder or a file for each student.
[[nodiscard]] Download sort_by_owner(Entries entries, const Convention* convention);

}  // namespace reversi::marking::intake
