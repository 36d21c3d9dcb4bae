#include "marking/score/program_advice.h"

#include <algorithm>

#include "marking/diagnosis/symptoms.h"

namespace reversi::marking {
namespace {

/// Returns the memory error of its wrong answers if each of them makes one, for then they are one mistake.
const Remark* fault_behind_answers(const FunctionFacts& function) {
  const Remark* fault = nullptr;
  for (const Check& check : function.checks) {
    if (!check.has_failed() || !row_of(check.name).invalid_calls.empty()) continue;
    if (!check.fault) return nullptr;
    fault = &*check.fault;
  }
  return fault;
}

class ProgramAdviser {
 public:
  ProgramAdviser(const Facts& facts, const Score& score, AdviceList& list)
      : facts_(facts), score_(score), list_(list) {}

  void advise() {
    advise_on_moves();
    advise_on_layout();
    advise_on_memory();
  }

 private:
  using Entries = AdviceList::Entries;
  using State = FunctionFacts::State;

  /// Charges the stubs with what they cost of a part that the skeleton already passes, and returns the rest of its
  /// loss.
  double charge_stubs(const Part& part, bool has_other_reason) {
    Entries stubs;
    for (const FunctionFacts& function : std::span(facts_.functions).first(kStudentsFunctions)) {
      if (function.state != State::kWritten) stubs.push_back(list_.add(Depth::kUnwritten, unwritten(function)));
    }
    if (stubs.empty() || facts_.program.moves_found() > 0) return lost_in(part);
    const double share = part.out_of * static_cast<double>(stubs.size()) / kStudentsFunctions;
    const double points = has_other_reason ? std::min(share, lost_in(part)) : lost_in(part);
    list_.charge(stubs, part, points);
    list_.add_note(
        stubs.front(),
        "until the program finds a move, each of your three functions that is written earns a third of layout and "
        "of memory, since the empty skeleton already passes both");
    return lost_in(part) - points;
  }

  [[nodiscard]] static std::string fault_text(const Remark& fault) {
    const std::string place = place_text(fault.place);
    return formatted("this code also makes a memory error{}{}: {}", place.empty() ? "" : " at ", place, fault.message);
  }

  /// Returns the entries for wrong answers or moves that are the same mistake as a memory error.
  Entries entries_with_fault() {
    Entries entries;
    const auto take = [&](std::size_t entry, const Remark& fault) {
      if (std::count(entries.begin(), entries.end(), entry) > 0) return;
      entries.push_back(entry);
      list_.add_note(entry, fault_text(fault));
      list_.deepen(entry, Depth::kMemory);
    };
    const Remark& first = facts_.faults.front();
    for (std::size_t entry = 0; entry < list_.size(); ++entry) {
      const Advice& advice = list_[entry];
      const bool shares_line =
          advice.place.line > 0 && (advice.place == facts_.fault_line || advice.place == first.place);
      if (list_.depth_of(entry) > Depth::kUnwritten && shares_line) take(entry, first);
    }
    for (const FunctionFacts& function : facts_.functions) {
      const Remark* fault = fault_behind_answers(function);
      for (const std::size_t entry : list_.wrong_answers_of(function.name)) {
        if (fault != nullptr && function.state == State::kWritten) take(entry, *fault);
      }
    }
    for (const auto& [function, entry] : program_entries_) {
      if (function == first.function) take(entry, first);
    }
    return entries;
  }

  void advise_on_memory() {
    if (score_.memory.is_whole) return;
    if (facts_.faults.empty()) {
      charge_stubs(score_.memory, false);
      return;
    }
    Entries entries = entries_with_fault();
    if (entries.empty()) {
      const Remark& fault = facts_.faults.front();
      const std::string within = fault.function.empty() ? "" : " in " + fault.function;
      entries = {
          list_.add(Depth::kMemory, advice_of("there is a memory error" + within, fault.message, "", fault.place))};
      list_[entries.front()].detail_length = within.size();
    }
    list_.charge(entries, score_.memory, lost_in(score_.memory));
  }

  std::size_t entry_of_its_own(const ProgramMistake& mistake) {
    Advice advice = advice_of(mistake.topic + mistake.detail, mistake.text, mistake.listing);
    advice.detail_length = mistake.detail.size();
    advice.cause = mistake.cause;
    advice.board = mistake.board;
    advice.input = mistake.input;
    advice.function = mistake.place;
    advice.last_line = mistake.last_line;
    // Every other function works on what the reader hands it.
    const Depth of_moves = mistake.function == "readGameBoard" ? Depth::kRefusesValidBoards : Depth::kMoves;
    const std::size_t entry =
        list_.add((mistake.spoils & kSpoilsMoves) != 0 ? of_moves : Depth::kLayout, std::move(advice));
    if (mistake.function.empty()) return entry;
    program_entries_.emplace(mistake.function, entry);
    list_.add_note(entry, formatted("this failure goes away with a right {} in place of yours", mistake.function));
    return entry;
  }

  /// What a wrong function does to the whole program belongs to that function's entry. If it has none, its mistake is
  /// in shared code that another function has been charged with.
  Entries entries_for(const ProgramMistake& mistake) {
    Entries entries;
    if (mistake.fails_own_checks) entries = list_.wrong_answers_of(mistake.function);
    if (mistake.fails_own_checks && entries.empty()) entries = list_.wrong_answers_of("");
    if (entries.empty()) entries = {entry_of_its_own(mistake)};
    for (const std::size_t entry : entries) {
      if (mistake.fails_own_checks) list_.deepen(entry, Depth::kAnswers);
      if (!mistake.function.empty() && !mistake.consequence.empty()) list_.add_note(entry, "so " + mistake.consequence);
    }
    return entries;
  }

  /// Returns the entries of the mistakes that cause one of the whole program's symptoms. There is at least one.
  Entries entries_for(unsigned symptom) {
    std::set<std::size_t> all;
    for (const ProgramMistake& mistake : facts_.mistakes) {
      if ((mistake.spoils & symptom) == 0) continue;
      for (const std::size_t entry : entries_for(mistake)) all.insert(entry);
    }
    if (all.empty()) return {entry_of_its_own(describe_symptom(facts_.program, symptom))};
    return {all.begin(), all.end()};
  }

  void advise_on_moves() {
    const checker::Result& program = facts_.program;
    if (score_.moves.is_whole ||
        (program.verdict == checker::Verdict::kBuildError && list_.charge_deepest(score_.moves, Depth::kBuild)))
      return;
    // No move can be found while a function is missing, even if no replacement could show that.
    if (facts_.mistakes.empty() && program.moves_found() == 0 && list_.charge_deepest(score_.moves, Depth::kUnwritten))
      return;
    list_.charge(entries_for(kSpoilsMoves), score_.moves, lost_in(score_.moves));
  }

  void advise_on_layout() {
    const Part& part = score_.layout;
    if (part.is_whole) return;
    if (facts_.program.verdict == checker::Verdict::kBuildError && list_.charge_deepest(part, Depth::kBuild)) return;
    // What keeps the program from answering is why its layout was not seen.
    if (!facts_.program.layout.was_seen) return list_.charge(entries_for(kSpoilsMoves), part, lost_in(part));
    const double points = charge_stubs(part, !part.failed.empty());
    for (const CheckName name : part.failed) {
      list_.charge(entries_for(name == CheckName::kEnding ? kSpoilsEnding : kSpoilsLayout), part,
                   points / static_cast<double>(part.failed.size()));
    }
  }

  const Facts& facts_;
  const Score& score_;
  AdviceList& list_;
  /// This pairs each function that only spoils the whole program with its entry.
  std::set<std::pair<std::string, std::size_t>> program_entries_;
};

}  // namespace

void advise_on_program(const Facts& facts, const Score& score, AdviceList& list) {
  ProgramAdviser(facts, score, list).advise();
}

}  // namespace reversi::marking
