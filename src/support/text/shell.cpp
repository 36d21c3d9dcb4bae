#include "support/text/shell.h"

#include "core/printing/glyph.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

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

std::optional<std::vector<std::string>> split_command(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote == 0 && (letter == '\'' || letter == '"')) {
      quote = letter;
    } else if (quote != 0 && letter == quote) {
      quote = 0;
    } else {
      const bool escapes = quote == 0 && letter == '\\' && at + 1 < text.size();
      words.back() += text[escapes ? ++at : at];
    }
  }
  return quote == 0 && !words.empty() ? std::optional(words) : std::nullopt;
}

}  // namespace reversi
