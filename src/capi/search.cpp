#include <algorithm>
#include <future>

#include "capi/boundary.h"
#include "game/search/analyze.h"
#include "game/search/solve.h"

using namespace reversi;
using namespace reversi::capi;
using namespace reversi::game;

struct reversi_search {
  SolveOptions options;
  Cancellation cancelled{false};
};

const Cancellation& capi::cancellation_of(const reversi_search* search) {
  return search != nullptr ? search->cancelled : kNeverCancelled;
}

reversi_status reversi_search_create(reversi_search** search) {
  if (!REVERSI_EXPECTS(search != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    *search = new reversi_search;
    return REVERSI_OK;
  });
}

void reversi_search_destroy(reversi_search* search) { delete search; }

reversi_status reversi_search_set_threads(reversi_search* search, int threads) {
  if (!REVERSI_EXPECTS(search != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(1 <= threads && threads <= 256, threads)) return REVERSI_BROKEN_CONTRACT;
  search->options.threads = threads;
  return REVERSI_OK;
}

reversi_status reversi_search_set_table_bytes(reversi_search* search, size_t bytes) {
  if (!REVERSI_EXPECTS(search != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(bytes >= 1 << 20, bytes)) return REVERSI_BROKEN_CONTRACT;
  search->options.table_bytes = bytes;
  return REVERSI_OK;
}

reversi_status reversi_search_set_time_limit(reversi_search* search, double seconds) {
  if (!REVERSI_EXPECTS(search != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(0 <= seconds && seconds <= 1e9, seconds)) return REVERSI_BROKEN_CONTRACT;
  search->options.time_limit = seconds > 0 ? std::optional(std::chrono::duration<double>(seconds)) : std::nullopt;
  return REVERSI_OK;
}

reversi_status reversi_search_set_cancelled(reversi_search* search, int cancelled) {
  if (!REVERSI_EXPECTS(search != nullptr)) return REVERSI_BROKEN_CONTRACT;
  search->cancelled = cancelled != 0;
  return REVERSI_OK;
}

reversi_status reversi_lookahead_move(const reversi_position* position, int lookahead, const reversi_search* search,
                                      reversi_move* move) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(1 <= lookahead && lookahead <= REVERSI_MAX_LOOKAHEAD, lookahead)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(move != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    const Position now = from_c(*position);
    if (is_over(now)) return REVERSI_GAME_OVER;
    const Move found = lookahead_move(now, lookahead, cancellation_of(search));
    if (!is_allowed(now, found)) return REVERSI_STOPPED;
    *move = to_c(found);
    return REVERSI_OK;
  });
}

reversi_status reversi_solve(const reversi_position* position, const reversi_search* search,
                             reversi_solution* solution) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(solution != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    SolveOptions options = search != nullptr ? search->options : SolveOptions{};
    options.cancel = &cancellation_of(search);
    const Position root = from_c(*position);
    // The search takes up to 2 KB of stack for each empty cell, which a caller's thread may not have.
    const bool is_deep = root.board.empty_squares().size() > kStandardSize.area();
    const Solution found = is_deep ? std::async(std::launch::async, solve, root, options).get() : solve(root, options);
    const bool has_move = !found.line.empty();
    *solution = {found.score.lower, found.score.upper, has_move ? 1 : 0, to_c(has_move ? found.line[0] : kPass),
                 found.nodes};
    return found.complete ? REVERSI_OK : REVERSI_STOPPED;
  });
}

static_assert(REVERSI_MAX_DEPTH == kWholeGame);

reversi_status reversi_analyze(const reversi_position* position, int depth, const reversi_search* search,
                               reversi_analysis* analysis) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(1 <= depth && depth <= REVERSI_MAX_DEPTH, depth)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(analysis != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    const Position root = from_c(*position);
    if (is_over(root)) return REVERSI_GAME_OVER;
    const SolveOptions settings = search != nullptr ? search->options : SolveOptions{};
    const AnalyzeOptions options{.depth = depth,
                                 .time_limit = settings.time_limit,
                                 .cancel = &cancellation_of(search),
                                 .threads = settings.threads,
                                 .table_bytes = settings.table_bytes};
    // On a large board this search takes up to 4 KB of stack for each move ahead.
    const bool is_deep = std::min(depth, root.board.empty_squares().size()) > 32;
    const Assessment found =
        is_deep ? std::async(std::launch::async, analyze, root, options).get() : analyze(root, options);
    const int length = std::min(static_cast<int>(found.line.size()), REVERSI_MAX_LINE);
    *analysis = {to_c(found.line.front()), found.score, found.exact ? 1 : 0, found.depth, length, {}, found.nodes};
    for (int turn = 0; turn < length; ++turn) analysis->line[turn] = to_c(found.line[turn]);
    const bool is_finished = found.exact || found.depth == depth;
    return is_finished || !*options.cancel ? REVERSI_OK : REVERSI_STOPPED;
  });
}
