#include "marking/diagnosis/search.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "marking/compile/switch.h"
#include "marking/trial/test_set.h"

namespace reversi::marking {
namespace {

constexpr std::size_t kMostSteps = 10;
constexpr std::size_t kMostEditsAtOnce = 2000;
constexpr std::ptrdiff_t kMostEditsInAll = 4000;
constexpr std::size_t kMostTokensSearched = 10'000;
/// Each edit repeats its whole expression.
constexpr std::size_t kMostTokensInEdits = 200'000;
/// Every edit gets a few calls of each sweep, and the best get them all.
constexpr std::size_t kQuickCalls = 16;
constexpr std::size_t kMostFinalists = 12;

using Groups = std::bitset<PROBE_GROUPS>;

/// How much goes behind the switch. If one does not build, the next is tried.
enum class Reach { kAll, kNoMacros, kPlainFunctions, kNothing };

/// A macro for a constant cannot go behind a switch where the compiler needs its value.
std::set<std::string_view> constants_in(const Sources& sources) {
  std::set<std::string_view> names;
  for (const Outline* outline : sources.outlines()) {
    for (std::size_t at = 1; at < outline->code.size(); ++at) {
      if (outline->code[at - 1].is({"[", "case"})) names.insert(outline->code[at].text);
    }
  }
  return names;
}

bool is_within(Reach reach, const Definition& definition, const std::set<std::string_view>& constants) {
  if (definition.kind != Definition::Kind::kMacro)
    return definition.kind == Definition::Kind::kFunction || reach < Reach::kPlainFunctions;
  return reach == Reach::kAll && (!definition.parameters.empty() || !constants.contains(definition.name));
}

/// All the edits of one source, built behind a switch.
class Round {
 public:
  /// It edits what the `failing` functions use.
  Round(const Sources& sources, const FaultySolution& solution, unsigned failing, Reach reach) : sources_(sources) {
    std::vector<const Definition*> used;
    for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
      for (const Definition* one : sources.with_helpers(sources.function(function))) {
        if (users_[one] == 0) used.push_back(one);
        users_[one] |= 1U << function;
      }
    }
    const std::set<std::string_view> constants = constants_in(sources);
    for (const Definition* one : used) {
      if (!is_within(reach, *one, constants)) continue;
      for (Expression& expression : expressions_in(*one)) {
        const bool is_plain =
            expression.use == Expression::Use::kCondition || expression.use == Expression::Use::kStatement;
        if (is_plain || reach < Reach::kPlainFunctions) expressions_.push_back(std::move(expression));
      }
    }
    for (const Expression& expression : expressions_) {
      if ((users_[expression.holder] & failing) == 0) continue;
      for (Edit& edit : edits_of(expression, sources, solution.interface.names, is_shared(expression))) {
        edits_.push_back(std::move(edit));
      }
    }
    for (int oddness = 5; is_too_large(); --oddness) {
      std::erase_if(edits_, [oddness](const Edit& edit) { return edit.oddness >= oddness; });
    }
  }

  [[nodiscard]] std::vector<Splice> splices() const { return switch_for(expressions_, edits_); }
  [[nodiscard]] std::size_t size() const { return edits_.size(); }
  [[nodiscard]] const Edit& operator[](int number) const { return edits_.at(number - 1); }
  [[nodiscard]] Place place_of(int number) const {
    const Edit& edit = (*this)[number];
    return sources_.place_of(edit.label != nullptr ? *edit.label : edit.changes[0].tokens[0]);
  }

  [[nodiscard]] Step step(int number) const {
    const Edit& edit = (*this)[number];
    return {
        {place_of(number), std::string(edit.expression->holder->name), ""}, {}, {}, is_shared(*edit.expression), false,
        std::make_unique<const Sources>(sources_.with(edit.splices()))};
  }

 private:
  [[nodiscard]] bool is_too_large() const {
    std::size_t tokens = 0;
    for (const Edit& edit : edits_) tokens += edit.expression->tokens.size();
    return edits_.size() > kMostEditsAtOnce || tokens > kMostTokensInEdits;
  }

  [[nodiscard]] bool is_shared(const Expression& expression) const {
    return std::popcount(users_.at(expression.holder) & ~kOfTotal) > 1;
  }

  const Sources& sources_;
  std::map<const Definition*, unsigned> users_;
  std::vector<Expression> expressions_;
  std::vector<Edit> edits_;
};

class Search {
 public:
  Search(const ProbeParts& parts, const FaultySolution& solution, TimeBudget& time_budget)
      : parts_(parts), solution_(solution), time_budget_(time_budget) {
    for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
      if ((solution.searched >> function & 1) == 0) continue;
      for (const Check& check : solution.functions.at(function).checks) {
        if (check.has_failed() && check.name != CheckName::kNdebug) {
          wanted_.at(check.mark == Mark::kGraceful ? 1 : 0).set(group_of(function, check.name));
        }
      }
    }
  }

  std::vector<Step> run() {
    // The instructor's function only adds up another's answers, and would count that one's mistakes again.
    const bool is_total_wrong = (failing(wanted_) & kOfTotal) != 0;
    const unsigned examined = solution_.searched & (is_total_wrong ? kOfAll : ~kOfTotal);
    const unsigned stand_ins = (kOfAll & ~solution_.searched) | (solution_.seen.suspects & kOfCheckstate);
    if (failing(wanted_) == 0) return {};
    const TestSet whole(solution_.seen, examined, stand_ins, SIZE_MAX);
    TestSet quick(solution_.seen, examined, stand_ins, kQuickCalls);
    while (steps_.size() < kMostSteps && edits_left_ > 0 && failing(wanted_) != 0 && take_step(whole, quick)) {
    }
    return std::move(steps_);
  }

 private:
  using Wanted = std::array<Groups, kBuilds.size()>;

  /// The functions that have one of these groups.
  static unsigned failing(const Wanted& groups) {
    unsigned functions = 0;
    for (int group = 0; group < PROBE_GROUPS; ++group) {
      if (groups[0][group] || groups[1][group]) functions |= 1U << group % PROBE_JUDGED_FUNCTIONS;
    }
    return functions;
  }

  static Wanted better(const FailureCounts& after, const FailureCounts& before) {
    Wanted groups;
    for (std::size_t build = 0; build < groups.size(); ++build) {
      for (int group = 0; group < PROBE_GROUPS; ++group) {
        groups.at(build)[group] = after.wrong.at(build).at(group) < before.wrong.at(build).at(group);
      }
    }
    return groups;
  }

  /// The numbers of the edits that help with something wanted and do less harm than good, with how each did. The best
  /// come first.
  [[nodiscard]] std::vector<std::pair<int, FailureCounts>> ranked(const Round& round, const Probe& probe,
                                                                  const TestSet& tests, std::vector<int> numbers,
                                                                  bool with_ndebug) const {
    numbers.insert(numbers.begin(), 0);
    std::vector<FailureCounts> tallies = tests.run(probe, numbers, with_ndebug);
    std::vector<std::pair<int, FailureCounts>> helpful;
    for (std::size_t index = 1; index < numbers.size(); ++index) {
      const Wanted helped = better(tallies[index], tallies[0]);
      const bool helps = (helped[0] & wanted_[0]).any() || (helped[1] & wanted_[1]).any();
      if (helps && tallies[index].cost < tallies[0].cost)
        helpful.emplace_back(numbers[index], std::move(tallies[index]));
    }
    std::stable_sort(helpful.begin(), helpful.end(), [&](const auto& a, const auto& b) {
      return std::pair(a.second.cost, round[a.first].oddness) < std::pair(b.second.cost, round[b.first].oddness);
    });
    return helpful;
  }

  bool take_step(const TestSet& whole, TestSet& quick) {
    const Sources& sources = steps_.empty() ? solution_.sources : *steps_.back().after;
    const Round round(sources, solution_, failing(wanted_), reach_);
    const Harness harness(parts_, sources, solution_.interface, Harness::Purpose::kCounting, round.splices());
    if (!harness.trouble().empty()) {
      reach_ = static_cast<Reach>(static_cast<int>(reach_) + 1);
      return reach_ != Reach::kNothing;
    }
    edits_left_ -= static_cast<std::ptrdiff_t>(round.size());
    const Probe probe(harness, time_budget_);
    const FailureCounts before = whole.run(probe, std::array{0}, true).front();
    for (const Call& witness : before.witnesses) quick.stress(witness);

    std::vector<int> numbers(round.size());
    std::iota(numbers.begin(), numbers.end(), 1);
    const auto shortlist = ranked(round, probe, quick, numbers, wanted_[1].any());
    numbers.resize(std::min(shortlist.size(), kMostFinalists));
    for (std::size_t index = 0; index < numbers.size(); ++index) numbers[index] = shortlist[index].first;
    const auto finalists = ranked(round, probe, whole, numbers, true);
    if (finalists.empty()) return false;

    const int best = finalists.front().first;
    const FailureCounts& after = finalists.front().second;
    Step& step = steps_.emplace_back(round.step(best));
    const Wanted helped = better(after, before);
    step.helps = helped[0] | helped[1];
    for (std::size_t build = 0; build < kBuilds.size(); ++build) {
      for (int group = 0; group < PROBE_GROUPS; ++group) {
        const bool fails_later = after.first_wrong.at(build).at(group) > before.first_wrong.at(build).at(group);
        step.cures.at(build)[group] = helped.at(build)[group] && (after.wrong.at(build).at(group) == 0 || fails_later);
      }
    }
    step.has_rival = std::any_of(finalists.begin(), finalists.end(), [&](const auto& other) {
      // One that cures other calls, however many, fixes another mistake.
      return other.second.wrong == after.wrong && other.second.first_wrong == after.first_wrong &&
             round[other.first].oddness == round[best].oddness && round.place_of(other.first) != step.line.place;
    });
    want_what_is_left(after);
    return true;
  }

  /// Fixing one answer of a function can bring another mistake in its answers to light.
  void want_what_is_left(const FailureCounts& tallies) {
    const unsigned functions = failing(wanted_);
    for (int group = 0; group < PROBE_GROUPS; ++group) {
      const auto name = static_cast<std::size_t>(group / PROBE_JUDGED_FUNCTIONS);
      const bool is_answer = name < std::size(kChecks) && kChecks[name].takes != nullptr;
      if (is_answer && (functions >> group % PROBE_JUDGED_FUNCTIONS & 1) != 0) wanted_[0].set(group);
      for (std::size_t build = 0; build < wanted_.size(); ++build) {
        if (tallies.wrong.at(build).at(group) == 0) wanted_.at(build).reset(group);
      }
    }
  }

  const ProbeParts& parts_;
  const FaultySolution& solution_;
  TimeBudget& time_budget_;
  Wanted wanted_;
  std::vector<Step> steps_;
  std::ptrdiff_t edits_left_ = kMostEditsInAll;
  Reach reach_ = Reach::kAll;
};

}  // namespace

std::vector<Step> search_for_edits(const ProbeParts& parts, const FaultySolution& solution, TimeBudget& time_budget) {
  std::size_t tokens = 0;
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    for (const Definition* one : solution.sources.with_helpers(solution.sources.function(function)))
      tokens += one->whole.size();
  }
  return tokens <= kMostTokensSearched ? Search(parts, solution, time_budget).run() : std::vector<Step>();
}

}  // namespace reversi::marking
