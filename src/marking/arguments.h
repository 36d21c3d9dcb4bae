#pragma once

#include "marking/job.h"

namespace reversi::check {

/// Without "--", the list of programs or sources has also taken the INPUT, EXPECTED or folder that follows it. This
/// moves them to the job's files, and returns true if there were any.
bool take_back_files(Job& job);

}  // namespace reversi::check
