#include "support/io/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

namespace reversi {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

int terminal_columns(Stream stream) {
  winsize size{};
  return ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool colour_is_refused() { return !environment("NO_COLOR").empty(); }

bool is_capable_terminal(Stream stream) { return is_terminal(stream) && environment("TERM") != "dumb"; }

std::string Painter::operator()(Style style, std::string_view text) const {
  if (!enabled_) return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(style)) + 'm' + std::string(text) + "\x1b[0m";
}

}  // namespace reversi
