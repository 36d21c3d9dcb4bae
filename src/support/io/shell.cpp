#include "support/io/shell.h"

#include "support/io/format.h"
#include "core/printing/glyph.h"
#include "core/printing/visible.h"

namespace reversi {
namespace {

constexpr std::string_view kPlainInShells = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:,+@";

std::string in_single_quotes(std::string_view word) {
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

/// Octal, because shells disagree on where a hexadecimal escape ends.
std::string with_escapes(std::string_view word) {
  std::string quoted = "$'";
  while (!word.empty()) {
    const Glyph glyph = first_glyph(word);
    const std::string_view bytes = word.substr(0, glyph.bytes);
    if (glyph.escaped || bytes == "'" || bytes == "\\") {
      for (const char byte : bytes) quoted += formatted("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      quoted += bytes;
    }
    word.remove_prefix(glyph.bytes);
  }
  return quoted + '\'';
}

}  // namespace

std::string shell_quoted(std::string_view word) {
  if (!word.empty() && word.find_first_not_of(kPlainInShells) == std::string_view::npos) return std::string(word);
  return visible(word) == word ? in_single_quotes(word) : with_escapes(word);
}

std::string shell_quoted_path(std::string_view path) {
  return path.starts_with('-') && path != "-" ? shell_quoted("./" + std::string(path)) : shell_quoted(path);
}

}  // namespace reversi
