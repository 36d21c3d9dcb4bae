#pragma once

// How each platform names a student's file or folder in the download of a class.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "intake/roster.h"

namespace reversi::intake {

struct Label {
  Platform platform = Platform::kNone;
  std::string student;
  std::string id;
  std::string file;           ///< The file's own name, if the label stands before one.
  std::uint64_t attempt = 0;  ///< Greater for a later upload; 0 if the label does not tell.
  bool late = false;
};

/// Reads one name of a path:
///
///     Canvas       lastfirst_LATE_1235_98770_reversi-2.c     the numbers are the user's and the upload's
///     Moodle       First Last_101_assignsubmission_file_     a folder, or followed by a file's name
///     Brightspace  1235-678 - First Last - Oct 9, 2025 926 PM    a folder, or followed by " - " and a file's name
///     Gradescope   submission_409194                         a folder
[[nodiscard]] std::optional<Label> read_label(std::string_view name);

/// Canvas turns a student's second upload of reversi.c into reversi-1.c.
[[nodiscard]] std::string without_canvas_counter(std::string_view file);

}  // namespace reversi::intake
