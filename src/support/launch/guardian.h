#pragma once

// A checker that is killed cannot end the programs that it runs, nor remove its scratch folders. So a second process
// watches it, and does that.

#include <sys/types.h>

#include <string_view>

namespace reversi {

/// Call it before any thread is started. Further calls do nothing. Throws Failure.
void start_guardian();

/// These may be called between fork and exec. They do nothing until the guardian has been started.
void guard_group(pid_t group) noexcept;
void release_group(pid_t group) noexcept;

/// `path` is that of a ScratchFolder. Without a guardian these do nothing.
void guard_folder(std::string_view path) noexcept;
void release_folder(std::string_view path) noexcept;

}  // namespace reversi
