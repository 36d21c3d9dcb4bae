#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reversi::marking::gradebook {

/// Why a program with these bytes would not start on Gradescope's Ubuntu 22.04, such as "it needs GLIBC_2.38, ...".
[[nodiscard]] std::optional<std::string> why_unfit_for_gradescope(std::string_view program);

}  // namespace reversi::marking::gradebook
