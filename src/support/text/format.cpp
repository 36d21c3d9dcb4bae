#define FMT_HEADER_ONLY
#include "support/text/format.h"

#include <fmt/format.h>

namespace reversi {

std::string formatted_from(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

}  // namespace reversi
