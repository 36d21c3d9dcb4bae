#include "apps/common/each_file.h"

#include <algorithm>

#include "support/io/interrupt.h"
#include "support/io/output.h"

namespace reversi {

ExitCode for_each_file(std::vector<std::string> paths, bool keep_going,
                       const std::function<ExitCode(const std::string&)>& read) {
  if (paths.empty()) paths = {"-"};
  ExitCode worst = kExitSuccess;
  for (const std::string& path : paths) {
    try {
      worst = std::max(worst, read(path));
    } catch (const Failure& failure) {
      // Without an output nothing is left to do.
      if (!keep_going || has_output_failed()) throw;
      report_failure(failure);
      worst = kExitTrouble;
    }
    if (was_interrupted() || (worst != kExitSuccess && !keep_going)) break;
  }
  return worst;
}

}  // namespace reversi
