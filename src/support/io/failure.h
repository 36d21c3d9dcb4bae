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
  kExitRejected = 1,  ///< Malformed input or a failed check.
  kExitTrouble = 2,   ///< Wrong usage or an I/O failure.
};

/// Wrong usage or an I/O failure. main prints the message, in which a user's text must already be visible(), and
/// exits 2.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Such as "cannot open boards.txt: No such file or directory".
[[nodiscard]] inline Failure system_failure(std::string_view action, std::string_view object, int error = errno) {
  return Failure("cannot " + std::string(action) + " " + visible(object) + ": " +
                 std::generic_category().message(error));
}

}  // namespace reversi
