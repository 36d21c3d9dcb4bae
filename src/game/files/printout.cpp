#include "game/files/printout.h"

#include <fnmatch.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "bulk/report_text.h"
#include "game/files/game_text.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

/// Editors strip the spaces at the end of a line, a mail may indent it, and a web page has no-break spaces in it.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  std::string line;
  while (!text.empty()) {
    const bool is_no_break = text.starts_with(kNoBreakSpace);
    line += is_no_break ? ' ' : text.front();
    text.remove_prefix(is_no_break ? kNoBreakSpace.size() : 1);
  }
  line.erase(line.find_last_not_of(kBlanks) + 1);
  return line.erase(0, end_of_blanks(line));
}

/// The patterns are the shell's.
bool matches_any(std::string_view text, std::initializer_list<const char*> patterns) {
  const std::string line = with_plain_spaces(text);
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const char* pattern) { return fnmatch(pattern, line.c_str(), 0) == 0; });
}

bool holds_transcript(std::string_view text) { return std::holds_alternative<WrittenGame>(parse_transcript({text})); }

/// A transcript may quote a heading in its comment.
bool is_heading(std::string_view text) {
  return matches_any(text, {"Black *, White *; [1-9]*x[1-9]*, * start, *", "*, line [1-9]*: [1-9]*x[1-9]*, * start"}) &&
         !holds_transcript(text);
}

bool is_summary(std::string_view text) {
  return matches_any(text, {"Black wins *[0-9]%", "Draws *[0-9]%", "White wins *[0-9]%", "No game was finished",
                            "Mean margin * discs for Black*", "Interrupted after * of * games"});
}

/// `play --format json` writes one of these to stderr, which people often save together with stdout.
bool is_seed_note(std::string_view text) {
  return matches_any(text, {"reversi: using --seed [0-9]*", "reversi: no random moves*"});
}

bool is_board_or_result(std::string_view text) {
  return matches_any(
      text, {"a b c d", "a b c d e f*", "+-+*-+", "[1-9]|?|*|[1-9]", "[12][0-9]|?|*|[12][0-9]",
             "Black wins [0-9]*-[0-9]*", "White wins [0-9]*-[0-9]*", "Drawn [0-9]*-[0-9]*", "Unfinished: Black has *"});
}

bool has_line(std::string_view lines, std::string_view wanted) {
  while (!lines.empty()) {
    const std::size_t end = lines.find('\n');
    if (with_plain_spaces(lines.substr(0, end)) == wanted) return true;
    lines.remove_prefix(end + 1);
  }
  return false;
}

}  // namespace

bool is_printed_caption(std::string_view text) { return is_heading(text) || is_summary(text) || is_seed_note(text); }

bool Printout::skip(const Line& line) {
  const std::string text = with_plain_spaces(line.text);
  for (const auto& [label, name] : {std::pair{"Black: ", &black_name_}, std::pair{"White: ", &white_name_}}) {
    if (!has_heading_ || !text.starts_with(label)) continue;
    *name = text.substr(std::string_view(label).size());
    return true;
  }
  if (is_heading(text)) return has_heading_ = true;
  if (is_summary(text) && !summary_alone_) {
    summary_alone_ = diagnose(Problem::kSyntax, line, 0,
                              "found no games, only the summary of a match; `play --format json` prints its games");
    summary_alone_->severity = Severity::kWarning;
  }
  if (is_summary(text)) has_heading_ = false;
  if (is_printed_caption(text)) return true;
  if (!has_games_ || !is_board_or_result(text)) return false;
  if (!last_position_) return true;
  if (last_report_.empty())
    last_report_ = grid_text(last_position_->board) + outcome_text(Game(*last_position_)) + '\n';
  return has_line(last_report_, text);
}

bool Printout::contradicts_game(std::string_view text) const { return has_games_ && is_board_or_result(text); }

Diagnostic Printout::refuse(const Line& line) {
  last_position_.reset();
  return diagnose(Problem::kSyntax, line, end_of_blanks(line.text),
                  "found a board or a result that the moves above do not give; delete it if you changed them");
}

void Printout::complete(Replay& replay) {
  if (!black_name_.empty()) replay.black_name = std::exchange(black_name_, "");
  if (!white_name_.empty()) replay.white_name = std::exchange(white_name_, "");
  has_heading_ = false;
  has_games_ = true;
  last_position_ = replay.game ? std::optional(replay.game->position()) : std::nullopt;
  last_report_.clear();
}

std::optional<Diagnostic> Printout::take_warning() {
  return has_games_ ? std::nullopt : std::exchange(summary_alone_, std::nullopt);
}

}  // namespace reversi::game
