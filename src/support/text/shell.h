#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reversi {

/// Quotes any bytes as one word of a command that the user may paste into a shell. The result is safe for a terminal as
/// it is: control and invisible characters are written as $'\011', which bash and zsh read. A word that needs no quotes
/// gets none.
[[nodiscard]] std::string shell_quoted(std::string_view word);

/// This is shell_quoted() for a path. One that starts with a dash gets ./ before it, so that it is taken for no option.
[[nodiscard]] std::string shell_quoted_path(std::string_view path);

/// Splits at spaces. Single or double quotes, or a backslash, keep them within a word, and nothing else is special.
/// Returns nothing if there is no word, or a quote is left open.
[[nodiscard]] std::optional<std::vector<std::string>> split_command(std::string_view text);

}  // namespace reversi
