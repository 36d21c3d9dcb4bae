#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "core/printing/visible.h"

namespace reversi {

enum ExitCode : int {
  kExitSuccess = 0,
  kExitRejected = 1,  ///< The input was malformed, or a check failed.
  kExitTrouble = 2,   ///< The usage was wrong, or I/O failed.
};

/// This is thrown for wrong usage or failed I/O. main prints the message and exits 2, so any text of the user's in it
/// must already have gone through visible().
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Makes a Failure with a message such as "cannot open boards.txt: No such file or directory".
[[nodiscard]] inline Failure system_failure(std::string_view action, std::string_view object, int error = errno) {
  return Failure("cannot " + std::string(action) + " " + visible(object) + ": " +
                 std::generic_category().message(error));
}

}  // namespace reversi
