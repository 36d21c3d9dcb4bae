#include "game/gtp/session.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "bulk/report_text.h"
#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "game/files/words.h"
#include "game/gtp/syntax.h"
#include "support/text/format.h"

namespace reversi::game::gtp {
namespace {

/// What a command works on. It changes the session only once it knows that it succeeds.
struct Call {
  Session& session;
  const std::vector<std::string>& arguments;
  const Engine& engine;
};

struct Handler {
  std::string_view command;
  std::size_t arguments;
  Response (*run)(const Call&);
};

std::span<const Handler> handlers();

const Handler* find_handler(std::string_view command) {
  const std::span<const Handler> all = handlers();
  const auto found = std::find_if(all.begin(), all.end(), [&](const Handler& each) { return each.command == command; });
  return found == all.end() ? nullptr : &*found;
}

Response success(std::string text = "") { return {true, std::move(text)}; }
Response failure(std::string text) { return {false, std::move(text)}; }
Response syntax_error() { return failure("syntax error"); }

std::optional<int> parse_int(std::string_view word) {
  const std::optional<std::uint64_t> number = parse_number(word);
  return number && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

bool is_decimal(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  const std::size_t point = end_of_digits(word);
  const bool has_point = word.substr(point).starts_with('.');
  return word.size() > (has_point ? 1U : 0U) && end_of_digits(word, point + (has_point ? 1 : 0)) == word.size();
}

/// Some controllers give times with a fraction, and a clock that has run out as less than nothing.
std::optional<int> parse_seconds(std::string_view word) {
  if (!is_decimal(word)) return std::nullopt;
  return word.starts_with('-') || word.starts_with('.') ? 0 : parse_int(word.substr(0, word.find('.')));
}

std::optional<Period>& time_left_of(Session& session, Cell player) {
  return player == Cell::kBlack ? session.black_time_left : session.white_time_left;
}

Response start_game(Session& session, Size size) {
  session = {.game = Game(Start::kOthello, size), .time_control = session.time_control};
  return success();
}

Response set_board_size(const Call& call) {
  const std::optional<int> side = parse_int(call.arguments[0]);
  if (!side) return syntax_error();
  return is_game_size({*side, *side}) ? start_game(call.session, {*side, *side}) : failure("unacceptable size");
}

/// The game with `player` to move. Quarry never sends a pass: the other colour just moves again.
std::optional<Game> with_turn_of(const Game& game, Cell player) {
  if (game.position().mover == player || is_over(game)) return game;
  return must_pass(game.position()) ? std::optional(play(game, kPass)) : std::nullopt;
}

/// After the end both sides may pass, which changes nothing.
void take_turn(Session& session, Game game, Move move) {
  session.undo_turns.push_back(session.game.turns());
  session.game = is_over(game) ? std::move(game) : play(std::move(game), move);
}

Response play_move(const Call& call) {
  const std::optional<Cell> player = parse_colour(call.arguments[0]);
  const std::optional<Move> move = parse_move(call.arguments[1]);
  if (!player || !move) return syntax_error();
  std::optional<Game> game = with_turn_of(call.session.game, *player);
  if (!game || !(is_over(*game) ? *move == kPass : is_allowed(game->position(), *move))) return failure("illegal move");
  take_turn(call.session, std::move(*game), *move);
  return success();
}

Response generate_move(const Call& call, bool plays_it) {
  const std::optional<Cell> player = parse_colour(call.arguments[0]);
  if (!player) return syntax_error();
  std::optional<Game> game = with_turn_of(call.session.game, *player);
  if (!game) return failure(formatted("{} is to move", colour_name(opponent(*player))));
  const std::optional<double> seconds =
      seconds_for_move(call.session.time_control, time_left_of(call.session, *player), game->board());
  const Move move = legal_moves(game->position()).empty() ? kPass : call.engine.choose(game->position(), seconds);
  if (plays_it) take_turn(call.session, std::move(*game), move);
  return success(move_name(move));
}

Response undo(const Call& call) {
  Session& session = call.session;
  if (session.undo_turns.empty()) return failure("cannot undo");
  session.game = rewind(std::move(session.game), session.undo_turns.back());
  session.undo_turns.pop_back();
  return success();
}

Response set_time_control(const Call& call) {
  const std::optional<int> main = parse_seconds(call.arguments[0]);
  const std::optional<int> overtime = parse_seconds(call.arguments[1]);
  const std::optional<int> moves = parse_int(call.arguments[2]);
  if (!main || !overtime || !moves) return syntax_error();
  call.session.time_control = {*main, {*overtime, *moves}};
  call.session.black_time_left = call.session.white_time_left = std::nullopt;
  return success();
}

Response set_time_left(const Call& call) {
  const std::optional<Cell> player = parse_colour(call.arguments[0]);
  const std::optional<int> seconds = parse_seconds(call.arguments[1]);
  const std::optional<int> moves = parse_int(call.arguments[2]);
  if (!player || !seconds || !moves) return syntax_error();
  time_left_of(call.session, *player) = Period{*seconds, *moves};
  return success();
}

Response final_score(const Call& call) {
  if (!is_over(call.session.game)) return failure("cannot score");
  const int margin = final_margin(call.session.game.board(), Cell::kBlack);
  return success(margin == 0 ? "0" : formatted("{}+{}", margin > 0 ? 'B' : 'W', std::abs(margin)));
}

Response show_board(const Call& call) {
  const Game& game = call.session.game;
  return success('\n' + grid_text(game.board()) + outcome_text(game));
}

Response quit(const Call& call) {
  call.session.has_quit = true;
  return success();
}

constexpr Handler kHandlers[] = {
    {"protocol_version", 0, [](const Call&) { return success("2"); }},
    {"name", 0, [](const Call&) { return success("Reversi"); }},
    {"version", 0, [](const Call& call) { return success(call.engine.version); }},
    {"known_command", 1, [](const Call& call) { return success(find_handler(call.arguments[0]) ? "true" : "false"); }},
    {"list_commands", 0,
     [](const Call&) { return success(joined(handlers(), "\n", [](const Handler& each) { return each.command; })); }},
    {"quit", 0, quit},
    {"list_games", 0, [](const Call&) { return success("Othello"); }},
    {"set_game", 1,
     [](const Call& call) {
       const bool is_ours = is_word(call.arguments[0], "othello") || is_word(call.arguments[0], "reversi");
       return is_ours ? success() : failure("unsupported game");
     }},
    {"boardsize", 1, set_board_size},
    {"clear_board", 0, [](const Call& call) { return start_game(call.session, call.session.game.board().size()); }},
    // The protocol requires it, and it never changes which move gains most discs.
    {"komi", 1, [](const Call& call) { return is_decimal(call.arguments[0]) ? success() : syntax_error(); }},
    {"play", 2, play_move},
    {"genmove", 1, [](const Call& call) { return generate_move(call, true); }},
    {"reg_genmove", 1, [](const Call& call) { return generate_move(call, false); }},
    {"undo", 0, undo},
    {"time_settings", 3, set_time_control},
    {"time_left", 3, set_time_left},
    {"final_score", 0, final_score},
    {"showboard", 0, show_board},
};

std::span<const Handler> handlers() { return kHandlers; }

Response response_to(const Request& request, Session& session, const Engine& engine) {
  const Handler* handler = find_handler(request.command);
  if (handler == nullptr) return failure("unknown command");
  if (request.arguments.size() != handler->arguments) return syntax_error();
  return handler->run({session, request.arguments, engine});
}

}  // namespace

Exchange respond(Session session, const Line& line, const Engine& engine) {
  const std::optional<Request> request = parse_request(line.text);
  const std::string id = request ? request->id : "";
  if (line.end == LineEnd::kTooLong) return {std::move(session), response_text(id, failure("line too long"))};
  std::string response = request ? response_text(id, response_to(*request, session, engine)) : "";
  return {std::move(session), std::move(response)};
}

}  // namespace reversi::game::gtp
