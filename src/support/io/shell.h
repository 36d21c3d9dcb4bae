#pragma once

#include <string>
#include <string_view>

namespace reversi {

/// Any bytes as one word of a command that the user may paste into a shell. It is safe for a terminal as it is: control
/// and invisible characters are written as $'\011', which bash and zsh read. A word that needs no quotes gets none.
[[nodiscard]] std::string shell_quoted(std::string_view word);

/// As shell_quoted(), for a path. One that starts with a dash gets ./ before it, so that it is taken for no option.
[[nodiscard]] std::string shell_quoted_path(std::string_view path);

}  // namespace reversi
