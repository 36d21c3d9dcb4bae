#include "game/trainer/self_play.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "core/rules/random.h"
#include "game/search/evaluation/pattern_evaluator.h"
#include "game/search/evaluation/shallow_search.h"
#include "game/search/solver/prover.h"
#include "game/trainer/kernel.h"

namespace reversi::game::engine {
namespace {

using Evaluator = PatternEvaluator<TrainingKernel>;

// In empty cells.
constexpr int kMiddleFrom = 34;
constexpr int kEndgameFrom = 22;
constexpr int kCarefulFrom = 24;
constexpr int kBranchOftenFrom = 26;
constexpr int kNoSlipsFrom = 6;

constexpr int kBranchLength = 6;
/// The most that a slip may leave the slipper behind in a level game.
constexpr int kLevel = 5 * kDisc;
/// In tenths: how much of a position's value comes from how the game went on, and not from its own search.
constexpr int kHindsight = 7;

struct Turn {
  Bitboard node;
  /// What follows a slip says nothing about best play, and what follows a solve adds nothing to it.
  enum { kPass, kLearnsFromSequel, kStandsAlone } kind;
  int value = 0;  ///< Of the move that looked best, whether or not it was played.
};

struct Game {
  Bitboard node;
  /// A wild game makes any slip. The others only make those that keep them level, like the games of good players.
  bool is_wild;
  int slip_down_to = 64;  ///< The opening, in which every move is a slip.
  int stop_at = 0;
  std::vector<Turn> turns{};
};

int empties_of(Bitboard node) { return count(~(node.own | node.other)); }
Bitboard after(Bitboard node, int cell) { return play(node, cell, TrainingKernel::flips(node, cell)); }

class SelfPlay {
 public:
  SelfPlay(const char* weights, SearchDepths depths, std::uint64_t seed)
      : evaluator_(weights),
        depths_(depths),
        rng_(seed),
        prover_(make_prover({kStandardSize, depths.solve_from, 1, std::size_t{1} << 17, control_}, best_isa())) {}

  std::vector<Sample> run(int count) {
    std::vector<Game> games;
    while (std::ssize(games) < count) games.push_back(new_game());
    play_out(games);
    std::vector<Game> branches;
    for (const Game& game : games) branch_off(game, branches);
    play_out(branches);
    return std::move(samples_);
  }

 private:
  bool one_in(int chances) { return rng_.below(chances) == 0; }

  int any_of(Bits moves) {
    for (int skipped = rng_.below(count(moves)); skipped > 0; --skipped) take_first(moves);
    return take_first(moves);
  }

  /// The 1883 opening may also leave the four central discs side by side.
  Game new_game() {
    constexpr Bitboard kCrossed{0x0000000810000000, 0x0000001008000000};
    constexpr Bitboard kParallel{0x0000000018000000, 0x0000001800000000};
    return {.node = one_in(16) ? kParallel : kCrossed, .is_wild = one_in(8), .slip_down_to = rng_.between(44, 54)};
  }

  /// Most of what a search evaluates lies a few moves after a blunder.
  void branch_off(const Game& game, std::vector<Game>& branches) {
    for (const Turn& turn : game.turns) {
      const int empties = empties_of(turn.node);
      if (turn.kind == Turn::kPass || empties <= kBranchLength + 1) continue;
      if (!one_in(empties <= kBranchOftenFrom ? 5 : 15)) continue;
      const Bitboard next = after(turn.node, any_of(TrainingKernel::moves(turn.node)));
      branches.push_back({.node = next, .is_wild = true, .stop_at = empties - kBranchLength});
    }
  }

  /// In step, the games need one stage's weights at a time, and those fit in the processor's cache.
  void play_out(std::vector<Game>& games) {
    for (int empties = 60; empties > 0; --empties) {
      for (Game& game : games) {
        if (empties_of(game.node) == empties && empties >= game.stop_at) advance(game, empties);
      }
    }
    for (const Game& game : games) label(game);
  }

  void advance(Game& game, int empties) {
    if (!any(TrainingKernel::moves(game.node))) {
      game.turns.push_back({game.node, Turn::kPass});
      game.node = pass(game.node);
    }
    const Bits moves = TrainingKernel::moves(game.node);
    if (!any(moves)) return;
    const PatternNode read(game.node);
    const ScoredCell best = search_.choose(read, moves, -kBeyondEstimates, kBeyondEstimates, depth_at(empties));
    const int cell = slip(game, read, moves).value_or(best.cell);
    if (empties <= depths_.solve_from) {
      game.turns.push_back({game.node, Turn::kStandsAlone, kFineDisc * solve(game.node, in_discs(best.score))});
    } else {
      const bool goes_on_well = cell == best.cell && empties > game.stop_at;
      game.turns.push_back(
          {game.node, goes_on_well ? Turn::kLearnsFromSequel : Turn::kStandsAlone, kFineDisc / kDisc * best.score});
    }
    game.node = after(game.node, cell);
  }

  [[nodiscard]] int depth_at(int empties) const {
    if (empties <= depths_.solve_from) return 2;
    if (empties <= kEndgameFrom) return depths_.endgame_depth;
    return empties <= kMiddleFrom ? depths_.middle_depth : depths_.opening_depth;
  }

  /// A random move, if the game makes one now.
  std::optional<int> slip(const Game& game, const PatternNode& read, Bits moves) {
    const int empties = empties_of(game.node);
    if (empties <= (game.is_wild ? kNoSlipsFrom : kCarefulFrom)) return std::nullopt;
    if (empties <= game.slip_down_to && !one_in(game.is_wild ? 4 : 6)) return std::nullopt;
    const int cell = any_of(moves);
    const PatternNode next = Evaluator::after(read, cell);
    if (game.is_wild || search_.estimate(next, TrainingKernel::moves(next.node)) <= kLevel) return cell;
    return std::nullopt;
  }

  /// Only the margin is taken from the solver, so neither its move order nor the old weights can change the new ones.
  int solve(Bitboard node, int guess) {
    const Position position = position_of(node);
    ScoreBounds bounds{-64, 64};
    for (int score = guess; !bounds.is_exact();) {
      const int alpha = std::clamp(score, bounds.lower, bounds.upper - 1);
      score = prover_->prove(position, alpha).value_or(Proof{}).score;
      (score > alpha ? bounds.lower : bounds.upper) = score;
    }
    return bounds.lower;
  }

  /// Works back from the end, so that each position learns from all that followed it.
  void label(const Game& game) {
    int value = kFineDisc * final_score(game.node, 64);
    for (std::size_t left = game.turns.size(); left > 0; --left) {
      const Turn& turn = game.turns[left - 1];
      switch (turn.kind) {
        case Turn::kPass: value = -value; continue;
        case Turn::kLearnsFromSequel: value = ((10 - kHindsight) * turn.value - kHindsight * value) / 10; break;
        case Turn::kStandsAlone: value = turn.value; break;
      }
      samples_.push_back({turn.node, value});
    }
  }

  Evaluator evaluator_;
  ShallowSearch<Evaluator> search_{evaluator_};
  SearchDepths depths_;
  Rng rng_;
  SolveOptions no_limits_;
  SearchControl control_{no_limits_, [] {}};
  std::unique_ptr<Prover> prover_;
  std::vector<Sample> samples_;
};

}  // namespace

Position position_of(Bitboard node) {
  Position position{Board(kStandardSize)};
  for (int row = 0; row < 8; ++row) {
    const auto row_of = [row](Bits discs) { return static_cast<RowBits>(discs >> (8 * row)) & 0xff; };
    position.board.set_row(row, {row_of(node.own), row_of(node.other)});
  }
  return position;
}

std::vector<Sample> play_games(const char* weights, SearchDepths depths, std::uint64_t seed, int count) {
  return SelfPlay(weights, depths, draw({seed}).value).run(count);
}

}  // namespace reversi::game::engine
