#include "marking/diagnosis/explain.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <random>

#include "marking/diagnosis/conditions.h"
#include "marking/diagnosis/misreadings.h"

namespace reversi::marking {
namespace {

constexpr unsigned kEveryDirection = (1U << kDirections.size()) - 1;

/// How many of the calls that meet a condition must fail. Later guesses fit by accident more easily than the first.
constexpr double kLeastShareAlone = 0.2;
constexpr double kLeastShareInDoubt = 0.5;
/// The most that may be left to chance, were the failures to fall at random among calls of their kind.
constexpr double kMostChance = 1e-9;

struct Case : Answer {
  std::uint64_t conditions = 0;  ///< A bit for each that it meets.
  unsigned directions = 0;
  unsigned kind = 0;  ///< One bit. Calls of a kind could show the same mistakes.
};

/// The calls that meet a condition of the table, or else those whose directions are all among these.
struct Region {
  std::optional<std::size_t> condition;
  unsigned directions = 0;

  [[nodiscard]] bool holds(const Case& one) const {
    return condition ? (one.conditions >> *condition & 1) != 0
                     : one.directions != 0 && (one.directions & ~directions) == 0;
  }
  [[nodiscard]] std::string_view name() const { return condition ? conditions()[*condition].name : "direction"; }
  [[nodiscard]] bool is_about_the_count() const { return name() == "no-capture" || name().ends_with("-run"); }
  [[nodiscard]] std::string words(int function) const {
    return condition ? std::string(conditions()[*condition].words) : directions_in_words(function, directions);
  }
};

class Explainer {
 public:
  using Explanations = std::vector<Explanation>;

  Explainer(int function, std::vector<Answer> answers) : function_(function) {
    // No result depends on the order. In this one, a guess that does not fit is found out within a few calls.
    std::shuffle(answers.begin(), answers.end(), std::minstd_rand(static_cast<unsigned>(answers.size())));
    std::partition(answers.begin(), answers.end(), std::mem_fn(&Answer::is_wrong));
    cases_.reserve(answers.size());
    for (const Answer& answer : answers) cases_.push_back({answer});
  }

  Explanations explain() {
    if (cases_.empty() || !cases_.front().is_wrong()) return {};
    if (std::all_of(cases_.begin(), cases_.end(), [](const Case& one) { return one.given == 0; })) {
      const Cause cause{"always-zero", function_ == PROBE_NUM_REVERSE_DIRECTION ? "answers 0 to every valid call"
                                                                                : "answers false to every valid call"};
      return {{cause, simplest_wrong()}};
    }
    if (Explanations found = by_misreadings(); !found.empty()) return found;
    note_conditions();
    if (const auto found = by_misreading_in_some_copies()) return {*found};
    if (const auto region = region_of(is_wrong, nullptr, kLeastShareAlone))
      return {*of_region(*region, true, is_wrong)};
    if (Explanations found = by_misreading_and_condition(); !found.empty()) return found;
    if (Explanations found = by_two_conditions(); !found.empty()) return found;
    // Last, the kind of call may itself be the condition, if most calls of that kind fail.
    for (Case& one : cases_) one.kind = 1;
    const auto region = region_of(is_wrong, nullptr, kLeastShareInDoubt);
    return region ? Explanations{*of_region(*region, true, is_wrong)} : Explanations();
  }

 private:
  using Test = std::function<bool(const Case&)>;

  static bool is_wrong(const Case& one) { return one.is_wrong(); }

  [[nodiscard]] bool predicts(Deviations deviations, const Case& one) const {
    return answer_with(deviations, function_, *one.valid_call) == one.given;
  }

  /// The index of the simplest wrong answer that passes the test.
  [[nodiscard]] std::optional<std::size_t> witness(const Test& test) const {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < cases_.size() && cases_[index].is_wrong(); ++index) {
      if ((!best || cases_[index].is_simpler_than(cases_[*best])) && test(cases_[index])) best = index;
    }
    return best;
  }

  [[nodiscard]] const Case& simplest_wrong() const { return cases_.at(witness(is_wrong).value()); }

  /// Nothing unless the misreading alone gives one of the wrong answers, which `other` does not account for.
  [[nodiscard]] std::optional<Explanation> of_misreading(const Misreading& misreading, Deviations style,
                                                         const Test& other) const {
    const auto index =
        witness([&](const Case& one) { return predicts(misreading.deviations | style, one) && !other(one); });
    if (!index) return std::nullopt;
    return Explanation{{std::string(misreading.name), std::string(misreading.words)}, cases_[*index]};
  }

  [[nodiscard]] Explanations if_they_fit(const Misreading& first, const Misreading& second, Deviations style) const {
    // From both ends, since a guess may fit all the wrong answers or all the right ones.
    const Deviations both = first.deviations | second.deviations | style;
    for (std::size_t index = 0; 2 * index < cases_.size(); ++index) {
      if (!predicts(both, cases_[index]) || !predicts(both, cases_[cases_.size() - 1 - index])) return {};
    }
    if (&first == &second) return {*of_misreading(first, style, [](const Case&) { return false; })};
    const auto one = of_misreading(first, style, [&](auto& call) { return predicts(second.deviations | style, call); });
    const auto two = of_misreading(second, style, [&](auto& call) { return predicts(first.deviations | style, call); });
    return one && two && first.name != second.name ? Explanations{*one, *two} : Explanations();
  }

  /// Each row by itself, and then each with those further and further down.
  [[nodiscard]] Explanations by_misreadings() const {
    const std::span<const Misreading> table = misreadings_of(function_);
    for (std::size_t apart = 0; apart < table.size(); ++apart) {
      for (std::size_t index = 0; index + apart < table.size(); ++index) {
        for (const Deviations style : styles_of(function_)) {
          if (Explanations found = if_they_fit(table[index], table[index + apart], style); !found.empty()) return found;
        }
      }
    }
    return {};
  }

  void note_conditions() {
    const std::span<const Condition> table = conditions();
    for (Case& one : cases_) {
      const CallFeatures setting(function_, *one.valid_call);
      for (std::size_t index = 0; index < table.size(); ++index) {
        if ((table[index].functions >> function_ & 1) != 0 && table[index].holds(setting))
          one.conditions |= 1ULL << index;
      }
      one.directions = setting.directions;
      one.kind = setting.right != 0 ? 1 : setting.is_beside_opponent ? 2 : 4;
    }
  }

  /// What some failing calls have in common.
  struct Failures {
    std::uint64_t conditions = ~0ULL;
    unsigned directions = 0;
    unsigned kinds = 0;
    double count = 0;
  };

  /// How many calls that could fail are in the region, or nothing if it does not account for the failures.
  [[nodiscard]] std::optional<double> extent_of(const Region& region, const Failures& failures, const Region* aside,
                                                double least_share) const {
    double all = 0;
    double inside = 0;
    double alike = 0;
    double alike_inside = 0;
    for (const Case& one : cases_) {
      if (aside != nullptr && aside->holds(one)) continue;
      const bool is_alike = (one.kind & failures.kinds) != 0;
      ++all;
      alike += is_alike ? 1 : 0;
      if (!region.holds(one)) continue;
      ++inside;
      alike_inside += is_alike ? 1 : 0;
    }
    // The rules treat all directions alike, so even a rare failure that keeps to one says where to look.
    if (std::has_single_bit(region.directions)) least_share = 0;
    const bool is_exact = inside == failures.count && inside < all;
    const bool is_telling =
        failures.count >= least_share * alike_inside && std::pow(alike_inside / alike, failures.count) < kMostChance;
    return is_exact || is_telling ? std::optional(alike_inside) : std::nullopt;
  }

  /// Those that hold every call that `fails`, but for the calls in `aside`.
  [[nodiscard]] std::pair<std::vector<Region>, Failures> regions_around(const Test& fails, const Region* aside) const {
    Failures failures;
    for (const Case& one : cases_) {
      if ((aside != nullptr && aside->holds(one)) || !fails(one)) continue;
      failures = {failures.conditions & one.conditions,
                  failures.directions | (one.directions != 0 ? one.directions : kEveryDirection),
                  failures.kinds | one.kind, failures.count + 1};
      if (failures.conditions == 0 && failures.directions == kEveryDirection) return {};
    }
    if (failures.count == 0) return {};
    std::vector<Region> regions;
    for (std::size_t index = 0; index < conditions().size(); ++index) {
      if ((failures.conditions >> index & 1) != 0) regions.push_back({index});
    }
    if (failures.directions != kEveryDirection) regions.push_back({std::nullopt, failures.directions});
    return {regions, failures};
  }

  /// The smallest of those that accounts for the failures.
  [[nodiscard]] std::optional<Region> region_of(const Test& fails, const Region* aside, double least_share) const {
    const auto [regions, failures] = regions_around(fails, aside);
    std::optional<Region> best;
    double least = HUGE_VAL;
    for (const Region& region : regions) {
      const double extent = extent_of(region, failures, aside, least_share).value_or(HUGE_VAL);
      if (extent < least) best = region;
      least = std::min(least, extent);
    }
    return best;
  }

  /// Nothing unless a call in the region that `fails` is really wrong.
  [[nodiscard]] std::optional<Explanation> of_region(const Region& region, bool is_alone, const Test& fails) const {
    const auto index = witness([&](const Case& one) { return region.holds(one) && fails(one); });
    if (!index) return std::nullopt;
    const bool aborts = !witness([&](const Case& one) { return region.holds(one) && one.given != Answer::kAborted; });
    return Explanation{{std::string(region.name()), formatted("{} {}when {}", aborts ? "aborts" : "goes wrong",
                                                              is_alone ? "only " : "", region.words(function_))},
                       cases_[*index]};
  }

  /// Students copy a walk for each direction, and anything for each player, and may spoil only some of the copies.
  [[nodiscard]] std::optional<Explanation> by_misreading_in_some_copies() const {
    for (const Region& region : regions_around(is_wrong, nullptr).first) {
      if (region.condition ? region.name() != "player" : function_ != PROBE_NUM_REVERSE_DIRECTION) continue;
      for (const Misreading& misreading : misreadings_of(function_)) {
        for (const Deviations style : styles_of(function_)) {
          const auto fits = [&](const Case& one) {
            return !region.holds(one) || predicts(misreading.deviations | style, one);
          };
          if (!std::all_of(cases_.begin(), cases_.end(), fits)) continue;
          return Explanation{{std::string(misreading.name),
                              formatted("{}{}{}", misreading.words, Cause::kOnlyWhen, region.words(function_))},
                             simplest_wrong()};
        }
      }
    }
    return std::nullopt;
  }

  /// The misreading must give every answer outside the condition's region. One that fits only runs of some lengths
  /// is no second mistake but a wrong guess: a doubled count is also one too many, for a run of one.
  [[nodiscard]] Explanations by_misreading_and_condition() const {
    for (const Misreading& misreading : misreadings_of(function_)) {
      for (const Deviations style : styles_of(function_)) {
        const Test departs = [&](const Case& one) { return !predicts(misreading.deviations | style, one); };
        const std::optional<Region> region = region_of(departs, nullptr, kLeastShareAlone);
        if (!region || region->is_about_the_count()) continue;
        const auto one = of_misreading(misreading, style, [&](const Case& call) { return region->holds(call); });
        const auto two = of_region(*region, false, departs);
        if (one && two) return {*one, *two};
      }
    }
    return {};
  }

  /// Each must account for the failures that the other leaves.
  [[nodiscard]] Explanations by_two_conditions() const {
    for (std::size_t index = 0; index < conditions().size(); ++index) {
      const Region guess{index};
      const auto second = region_of(is_wrong, &guess, kLeastShareInDoubt);
      const auto first = second ? region_of(is_wrong, &*second, kLeastShareInDoubt) : std::nullopt;
      if (!first || first->condition != index || (first->is_about_the_count() && second->is_about_the_count()))
        continue;
      return {*of_region(*first, false, [&](const Case& one) { return !second->holds(one); }),
              *of_region(*second, false, [&](const Case& one) { return !first->holds(one); })};
    }
    return {};
  }

  int function_;
  std::vector<Case> cases_;  ///< The wrong ones first.
};

}  // namespace

std::vector<Explanation> explain(int function, std::vector<Answer> answers) {
  return Explainer(function, std::move(answers)).explain();
}

}  // namespace reversi::marking
