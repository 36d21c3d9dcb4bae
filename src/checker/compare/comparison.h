#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "checker/compare/sections.h"
#include "checker/compare/tolerance.h"

namespace reversi::checker {

struct CompareMode {
  bool exact = false;
  bool moves_only = false;
};

/// Two sections that stand for the same thing, or one that the other side lacks.
struct Pairing {
  std::optional<Section> expected;
  std::optional<Section> actual;
  std::size_t expected_index = 0;  ///< The boards before it on that side.
  std::size_t actual_index = 0;
  bool same = false;

  [[nodiscard]] bool expects_board() const { return expected && expected->is_board(); }
  [[nodiscard]] bool has_board() const { return actual && actual->is_board(); }
};

/// The part of a section that counts, in the form in which it is compared. Empty for no section.
[[nodiscard]] std::string compared_text(const std::optional<Section>& section, CompareMode mode);

[[nodiscard]] bool differs_only_in_whitespace(const Pairing& pairing, CompareMode mode);

/// Walks two outputs in step, in linear time and bounded memory. A board that one side lacks is found by its title and
/// grid, so that it does not shift those after it. The outputs agree exactly when every pairing is the same.
class Comparison {
 public:
  Comparison(ByteStream& expected, ByteStream& actual, CompareMode mode);

  [[nodiscard]] std::optional<Pairing> next();

  /// Returns the differences that were ignored to make the pairings so far the same.
  [[nodiscard]] Tolerances tolerated() const;

  /// After the last pairing, this tells whether the outputs agree once all whitespace is removed.
  [[nodiscard]] bool agrees_but_for_whitespace() const { return !non_space_differs_ && expected_.hash == actual_.hash; }

 private:
  /// A board is matched with one on the other side by these hashes.
  struct Fingerprint {
    NonSpaceHash title;
    NonSpaceHash title_and_grid;
  };

  struct Buffered {
    Section section;
    std::optional<Fingerprint> fingerprint;
  };

  struct Side {
    Side(ByteStream& stream, CompareMode mode) : reader(stream, !mode.exact), moves_only(mode.moves_only) {}

    const Section* peek(std::size_t ahead = 0);
    const Fingerprint* fingerprint(std::size_t ahead);
    Section take();

    SectionReader reader;
    bool moves_only;
    std::deque<Buffered> buffered;
    std::size_t boards_taken = 0;
    NonSpaceHash hash;  ///< This covers everything from the first difference on.
  };

  enum class Take { kBoth, kExpected, kActual };

  bool agree(const Section* expected, const Section* actual);
  Take choose();
  Take realign();

  CompareMode mode_;
  Side expected_;
  Side actual_;
  Tolerances tolerated_ = 0;
  bool has_differed_ = false;
  bool non_space_differs_ = false;  ///< Once this is known, the hashes are no longer updated.
};

}  // namespace reversi::checker
