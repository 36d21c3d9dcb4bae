#pragma once

// The feedback is collected here, with one entry for each mistake and every lost point charged to an entry.

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "marking/score/feedback.h"

namespace reversi::marking {

/// The deepest kind of mistake comes first, since each can be the cause of those after it.
enum class Depth {
  kBuild,
  kUnwritten,
  kRefusesValidBoards,
  kMemory,
  kAnswers,
  kMoves,
  kContracts,
  kLayout,
  kDeparture,
  kInstructors
};

[[nodiscard]] Advice advice_of(std::string title, std::string text, std::string listing = "", Place place = {});
[[nodiscard]] Advice advice_of(const FunctionFacts& function, const Cause& cause, std::string text);
[[nodiscard]] Advice unwritten(const FunctionFacts& function);

[[nodiscard]] inline double lost_in(const Part& part) { return part.out_of - part.earned; }

/// An entry is known by its index, which never changes.
class AdviceList {
 public:
  using Entries = std::vector<std::size_t>;

  /// Returns the entry with that title or with that line to change, and adds `fresh` if there is none yet.
  std::size_t add(Depth depth, Advice fresh);
  void add_note(std::size_t entry, const std::string& note);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] Advice& operator[](std::size_t entry) { return entries_.at(entry).second; }
  [[nodiscard]] Depth depth_of(std::size_t entry) const { return entries_.at(entry).first; }

  /// Moves a mistake up that turns out to have a deeper consequence.
  void deepen(std::size_t entry, Depth depth);

  /// Charges the entry with one of so many equal shares of what the part has lost.
  void charge(std::size_t entry, const Part& part, std::size_t shares = 1);
  /// Splits the points equally among the entries.
  void charge(const Entries& entries, const Part& part, double points);
  /// Charges the deepest entry, for a loss that only follows from it. Returns false if none is that deep.
  bool charge_deepest(const Part& part, Depth at_most);

  void note_wrong_answers(const std::string& function, std::size_t entry) { wrong_answers_.emplace(function, entry); }
  /// Returns the entries about that function's wrong answers, or about any function's if the name is empty.
  [[nodiscard]] Entries wrong_answers_of(const std::string& function) const;

  [[nodiscard]] std::vector<Advice> deepest_first() const;

 private:
  std::vector<std::pair<Depth, Advice>> entries_;
  std::set<std::pair<std::string, std::size_t>> wrong_answers_;
};

}  // namespace reversi::marking
