#include "apps/parser/options.h"

#include "core/printing/notation.h"
#include "core/reading/board_syntax.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi {
namespace {

/// One number gives a square board.
std::optional<Size> parse_size_option(const std::string& given) {
  const std::optional<Size> size = parse_size(given);
  return size ? size : parse_size(given + 'x' + given);
}

}  // namespace

void add_format_option(Command& command, Format& format) {
  command.choice("--format", format, {{"text", Format::kText}, {"json", Format::kJson}},
                 "Print text (the default) or one JSON object a line");
}

void add_board_size_option(Command& command, Size& size, const std::string& help) {
  command.value("--size", "CxR", help, [&size](const std::string& given) {
    const std::optional<Size> parsed = parse_size_option(given);
    if (!parsed) throw Failure("COLUMNSxROWS, each from 1 to 25, such as 8x8");
    size = *parsed;
  });
}

void add_game_size_option(Command& command, Size& size) {
  command.value("--size", "CxR", "Columns and rows, each even, from 4 to 24; 6 means 6x6 (default 8x8)",
                [&size](const std::string& given) {
                  const std::optional<Size> parsed = parse_size_option(given);
                  if (!parsed || !is_game_size(*parsed))
                    throw Failure("COLUMNSxROWS, each even and from 4 to 24, such as 8x8");
                  size = *parsed;
                });
}

void add_start_option(Command& command, Start& start) {
  command.choice("--start", start, {{"1883", Start::k1883}, {"othello", Start::kOthello}},
                 formatted("Start empty, or with four discs (default {})", start_name(start)));
}

void add_threads_option(Command& command, int& threads) {
  command.integer("--threads", threads, 1, 1024, formatted("Threads to work with (default {})", threads));
}

StrictnessFlags::StrictnessFlags(Command& command) {
  command.flag("--strict", strict_, "Accept only the assignment's exact format");
  command.flag("--lenient", lenient_, "Also accept b and w, . - _ for empty, 8x8 B, no empty line between boards");
  command.exclude_each_other("--strict", "--lenient");
}

Strictness StrictnessFlags::value() const {
  if (strict_) return Strictness::kStrict;
  return lenient_ ? Strictness::kLenient : Strictness::kDefault;
}

}  // namespace reversi
