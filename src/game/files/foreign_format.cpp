#include "game/files/foreign_format.h"

#include "game/files/words.h"

namespace reversi::game {
namespace {

struct Signature {
  std::string_view start;
  const char* format;
  const char* advice;
};

constexpr const char* kUnpackAdvice = "unpack it first";
constexpr const char* kPlainTextAdvice = "save the moves or the position as plain text";

constexpr Signature kSignatures[] = {
    {"PK\x03\x04", "a zip archive or an office document", "unpack it, or save it as plain text"},
    {"\x1f\x8b", "a gzip file", kUnpackAdvice},
    {"BZh", "a bzip2 file", kUnpackAdvice},
    {"\xfd\x37zXZ", "an xz file", kUnpackAdvice},
    {"7z\xbc\xaf", "a 7z archive", kUnpackAdvice},
    {"%PDF-", "a PDF document", kPlainTextAdvice},
    {"{\\rtf", "an RTF document", kPlainTextAdvice},
    {"\xd0\xcf\x11\xe0", "an office document", kPlainTextAdvice},
    {"\x89PNG", "a PNG picture", kPlainTextAdvice},
    {"\xff\xd8\xff", "a JPEG picture", kPlainTextAdvice},
    {"<?xml", "XML", kExportAdvice},
    {"<!DOCTYPE", "a web page", kPlainTextAdvice},
    {"<!doctype", "a web page", kPlainTextAdvice},
    {"<html", "a web page", kPlainTextAdvice},
};

}  // namespace

std::optional<Diagnostic> refuse_foreign_format(const Line& first) {
  const std::string_view text = first.text.substr(end_of_blanks(first.text));
  for (const auto& [start, format, advice] : kSignatures) {
    if (text.starts_with(start)) return refuse_format(first, format, advice);
  }
  const bool is_binary = text.find('\0') != std::string_view::npos;
  if (is_binary && first.end == LineEnd::kTooLong) {
    return diagnose(Problem::kLineTooLong, first, 0, "found a line of over %zu bytes in a binary file, expected text",
                    first.text.size());
  }
  if (is_binary) {
    return refuse_format(first, "a binary file, or UTF-16 without a byte-order mark", kPlainTextAdvice);
  }
  return std::nullopt;
}

Diagnostic refuse_format(const Line& line, const char* format, const char* advice) {
  return diagnose(Problem::kSyntax, line, 0, "found %s, which is not read; %s", format, advice);
}

}  // namespace reversi::game
