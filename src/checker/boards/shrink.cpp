#include "checker/boards/shrink.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace reversi::checker {
namespace {

/// Some neighbouring rows, or columns.
struct Band {
  int first = 0;
  int count = 0;

  [[nodiscard]] int skip(int index) const { return index < first ? index : index + count; }
};

Board without(const Board& board, Band rows, Band columns) {
  Board smaller({board.size().columns - columns.count, board.size().rows - rows.count});
  for (int row = 0; row < smaller.size().rows; ++row) {
    for (int column = 0; column < smaller.size().columns; ++column) {
      smaller.put({row, column}, board.at({rows.skip(row), columns.skip(column)}));
    }
  }
  return smaller;
}

Board without(Board board, std::span<const Square> discs) {
  for (const Square disc : discs) board.put(disc, Cell::kEmpty);
  return board;
}

std::vector<Square> discs_of(const Board& board) {
  std::vector<Square> discs;
  for (const Cell colour : {Cell::kBlack, Cell::kWhite}) {
    for (const Square square : board.discs(colour)) discs.push_back(square);
  }
  return discs;
}

/// Each step returns true if it made the example smaller. The cheap steps come first, and the large cuts before the
/// small.
class Shrinker {
 public:
  Shrinker(Example example, const std::function<bool(const Example&)>& fails, const std::function<bool()>& give_up)
      : best_(std::move(example)), fails_(fails), give_up_(give_up) {}

  Example run() {
    drop_boards();
    for (current_ = 0; current_ < best_.size(); ++current_) {
      shorten_title();
      // What fails on every board needs no search.
      if (board().size().area() > 1 || disc_count(board()) > 0) accept(Board({1, 1}));
      while (!give_up_() && (drop_bands(true) || drop_bands(false) || drop_discs() || drop_row_and_column() ||
                             drop_disc_pair() || recolour_disc() || slide_discs())) {
      }
    }
    return best_;
  }

 private:
  [[nodiscard]] const Board& board() const { return best_[current_].position.board; }

  bool accept(Example candidate) {
    if (give_up_() || !tried_.insert(input_of(candidate)).second || !fails_(candidate)) return false;
    best_ = std::move(candidate);
    return true;
  }

  bool accept(const Board& smaller) {
    Example candidate = best_;
    candidate[current_].position.board = smaller;
    return accept(std::move(candidate));
  }

  void drop_boards() {
    for (std::size_t count = best_.size() / 2; count > 0; count /= 2) {
      for (std::size_t first = 0; count < best_.size() && first + count <= best_.size() && !give_up_();) {
        Example candidate = best_;
        candidate.erase(candidate.begin() + first, candidate.begin() + first + count);
        if (!accept(std::move(candidate))) first += count;
      }
    }
  }

  /// A title that matters is kept whole: cut short, it might no longer be valid UTF-8, or show what it is for.
  void shorten_title() {
    Example candidate = best_;
    if (std::exchange(candidate[current_].title, "T") != "T") accept(std::move(candidate));
  }

  bool drop_bands(bool of_rows) {
    const auto side = [&] { return of_rows ? board().size().rows : board().size().columns; };
    const int before = side();
    for (int count = before / 2; count > 0; count /= 2) {
      for (int first = side() - count; first >= 0 && count < side(); first -= count) {
        const Band band{first, count};
        accept(of_rows ? without(board(), band, {}) : without(board(), {}, band));
      }
    }
    return side() < before;
  }

  bool drop_discs() {
    const int before = disc_count(board());
    for (std::size_t count = (before + 1) / 2; count > 0; count /= 2) {
      const std::vector<Square> discs = discs_of(board());
      for (std::size_t first = 0; first + count <= discs.size(); first += count) {
        accept(without(board(), std::span(discs).subspan(first, count)));
      }
    }
    return disc_count(board()) < before;
  }

  /// A diagonal run gets shorter only by a row and a column at once.
  bool drop_row_and_column() {
    if (board().size().rows == 1 || board().size().columns == 1) return false;
    const std::vector<Square> discs = discs_of(board());
    return std::any_of(discs.begin(), discs.end(), [&](Square disc) {
      return accept(without(board(), {disc.row, 1}, {disc.column, 1}));
    });
  }

  /// Two moves stay tied only if each loses a disc.
  bool drop_disc_pair() {
    const std::vector<Square> discs = discs_of(board());
    for (std::size_t first = 0; first < discs.size() && !give_up_(); ++first) {
      for (std::size_t second = first + 1; second < discs.size(); ++second) {
        if (accept(without(board(), std::array{discs[first], discs[second]}))) return true;
      }
    }
    return false;
  }

  /// Closes a run earlier, and drops a disc that this may have made needless.
  bool recolour_disc() {
    const Cell mover = best_[current_].position.mover;
    const SquareSet opponents = board().discs(opponent(mover));
    for (const Square square : opponents) {
      for (const Direction direction : kDirections) {
        if (board().at(square + direction) != mover) continue;
        Board candidate = without(board(), std::array{square + direction});
        candidate.put(square, mover);
        if (accept(candidate)) return true;
      }
    }
    return false;
  }

  /// Where the width or the height matters, discs cannot be cropped to the corner but may still move there.
  bool slide_discs() {
    const std::vector<Square> discs = discs_of(board());
    for (const Direction direction : {Direction{-1, 0}, Direction{0, -1}}) {
      const auto stays = [&](Square disc) { return board().size().contains(disc + direction); };
      if (discs.empty() || !std::all_of(discs.begin(), discs.end(), stays)) continue;
      Board candidate(board().size());
      for (const Square disc : discs) candidate.put(disc + direction, board().at(disc));
      if (accept(candidate)) return true;
    }
    return false;
  }

  Example best_;
  std::size_t current_ = 0;
  std::unordered_set<std::string> tried_;
  const std::function<bool(const Example&)>& fails_;
  const std::function<bool()>& give_up_;
};

}  // namespace

Example shrink(Example example, const std::function<bool(const Example&)>& fails,
               const std::function<bool()>& give_up) {
  return Shrinker(std::move(example), fails, give_up).run();
}

}  // namespace reversi::checker
