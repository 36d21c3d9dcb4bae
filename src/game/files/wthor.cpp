#include "game/files/wthor.h"

#include <cinttypes>

#include "core/printing/notation.h"
#include "game/files/foreign_format.h"
#include "game/files/replayer.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

constexpr std::size_t kHeaderBytes = 16;
constexpr std::size_t kBytesBeforeMoves = 8;

/// The federation fills the rest of a short game with zeros, and Edax with this.
constexpr int kEdaxFiller = 92;

std::uint32_t number_at(const std::string& bytes, std::size_t offset, std::size_t length = 1) {
  std::uint32_t number = 0;
  while (length-- > 0) number = number << 8 | static_cast<unsigned char>(bytes[offset + length]);
  return number;
}

}  // namespace

std::optional<Replay> WthorReader::next() {
  const Line place{"", games_read_ + 1};
  const auto end_with = [&](const Diagnostic& fault) {
    ended_ = true;
    return Replay{.fault = fault, .line = place.number};
  };
  while (!ended_ && games_read_ == games_expected_) {
    const std::string header = read_bytes(kHeaderBytes);
    if (header.empty()) return std::nullopt;
    if (const std::optional<Diagnostic> fault = take_header(header)) return end_with(*fault);
  }
  if (ended_) return std::nullopt;

  const std::size_t record_bytes = kBytesBeforeMoves + side_ * side_ - 4;
  const std::string record = read_bytes(record_bytes);
  if (record.size() < record_bytes) {
    return end_with(diagnose(Problem::kSyntax, place, 0,
                             "found a WTHOR file that is cut short: it has %" PRIu64 " of its %" PRIu64 " game(s)",
                             games_read_, games_expected_));
  }
  ++games_read_;
  return replay_record(record);
}

std::optional<Diagnostic> WthorReader::take_header(const std::string& header) {
  const Line place{"", games_read_ + 1};
  const bool is_whole = header.size() == kHeaderBytes;
  const std::uint32_t side = is_whole ? number_at(header, 12) : 0;
  const bool has_date = is_start_of_wthor(header[0]) && (header.size() < 3 || number_at(header, 2) <= 12);
  if (!has_date || (side != 0 && side != 8 && side != 10)) {
    if (side_ == 0) return refuse_format(place, "a binary file", kExportAdvice);
    return diagnose(Problem::kSyntax, place, 0, "found more than the %" PRIu64 " game(s) that the WTHOR header counts",
                    games_expected_);
  }
  if (!is_whole) return diagnose(Problem::kSyntax, place, 0, "found a WTHOR file that is cut short within its header");
  // Only the files of players, tournaments and puzzles use the second count.
  if (number_at(header, 8, 2) != 0 || number_at(header, 13) != 0) {
    return refuse_format(place, "a WTHOR file of names or puzzles", "the games are in the files that end in .wtb");
  }
  side_ = side == 10 ? 10 : 8;
  games_expected_ += number_at(header, 4, 4);
  return std::nullopt;
}

/// The record is written out as a transcript, so that a message can show the moves and point at one.
Replay WthorReader::replay_record(const std::string& record) const {
  const Size size{side_, side_};
  std::string text = formatted("{0}x{0} othello", side_);
  for (std::size_t offset = kBytesBeforeMoves; offset < record.size(); ++offset) {
    const auto code = static_cast<int>(number_at(record, offset));
    const Square square{code / (side_ + 2) - 1, code % (side_ + 2) - 1};
    if (size.contains(square)) {
      text += ' ' + square_name(square);
    } else if (code != 0 && code != kEdaxFiller) {
      return {
          .fault = diagnose(Problem::kSyntax, {text, games_read_}, text.size(),
                            "found the byte %d for move %zu, expected a square", code, offset - kBytesBeforeMoves + 1),
          .line = games_read_};
    }
  }
  const Line line{text, games_read_};
  Replay read = replay(line, size);
  read.line = games_read_;
  // The score of a game that was resigned or lost on time says nothing about the discs.
  if (read.game && is_over(*read.game)) {
    read.fault = check_score(*read.game, line, {Cell::kBlack, number_at(record, 6), text.size()});
  }
  return read;
}

/// Gives fewer bytes only at the end of the file.
std::string WthorReader::read_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  std::size_t filled = 0;
  while (filled < count && !ended_) {
    const std::ptrdiff_t more = bytes_.read(std::span(bytes).subspan(filled));
    ended_ = more <= 0;
    if (more > 0) filled += more;
  }
  bytes.resize(filled);
  return bytes;
}

}  // namespace reversi::game
