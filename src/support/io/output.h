#pragma once

#include <exception>
#include <string_view>

namespace reversi {

/// Writes results. They are buffered by stdio, and main flushes them. These two throw Failure if stdout refuses.
void write_out(std::string_view bytes);
void flush_out();
[[nodiscard]] bool has_output_failed();

/// If stdout is a pipe, asks for one that holds several blocks, so that its reader works while the next is made.
void widen_output_pipe();

/// Writes a diagnostic after the results so far. It has nowhere to report a failure of its own.
void write_err(std::string_view bytes);
void report_failure(const std::exception& failure);

}  // namespace reversi
