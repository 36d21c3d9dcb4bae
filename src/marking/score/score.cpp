#include "marking/score/score.h"

#include <algorithm>
#include <cmath>

#include "support/text/format.h"

namespace reversi::marking {
namespace {

using Outcome = Check::Outcome;

/// How much of a part is earned, from 0 to 1, and which checks are to blame for the rest.
struct Credit {
  double share = 0;
  std::vector<CheckName> failed;
};

bool is_waived(const Rubric& rubric, CheckName name) {
  return std::find(rubric.waive.begin(), rubric.waive.end(), row_of(name).key) != rubric.waive.end();
}

/// Each check that is not waived has an equal share. One that is excused counts as passed, but only beside one that
/// really is: a function without a single assertion earns nothing by leaning on another that has none.
Credit credit_for(const std::vector<Check>& checks, Mark mark, const Rubric& rubric) {
  Credit credit;
  int counted = 0;
  bool exists = false;
  bool passes_one = false;
  for (const Check& check : checks) {
    if (check.mark != mark) continue;
    exists = true;
    passes_one = passes_one || check.outcome == Outcome::kPassed;
    if (is_waived(rubric, check.name)) continue;
    ++counted;
    if (check.outcome == Outcome::kFailed) credit.failed.push_back(check.name);
  }
  if (exists && counted == 0) credit.share = 1;
  if (passes_one && counted > 0) credit.share = 1 - static_cast<double>(credit.failed.size()) / counted;
  return credit;
}

Credit function_credit(const FunctionFacts& function, Mark mark, const Rubric& rubric) {
  if (mark == Mark::kAsserts && function.always_aborts) return {};
  Credit credit = credit_for(function.checks, mark, rubric);
  if (mark == Mark::kCorrect && credit.share < 1) credit.share = function.beats_a_stub ? credit.share / 2 : 0;
  return credit;
}

/// As with a function, a mistake anywhere costs half. Saying that there is no move is worth only as much as the program
/// finds moves where there are some.
Credit moves_credit(const checker::Result& program, double effort) {
  if (program.boards() == 0) return {};
  const auto found = static_cast<double>(program.moves_found());
  const double skill =
      program.boards_with_move() > 0 ? found / static_cast<double>(program.boards_with_move()) : effort;
  const double declined = static_cast<double>(program.right_moves()) - found;
  const double share = (found + skill * declined) / static_cast<double>(program.boards());
  return {program.right_moves() == program.boards() ? share : share / 2, {}};
}

Credit layout_credit(const checker::Result& program, const Rubric& rubric) {
  if (!program.layout.was_seen) return {};
  // Wrong text is wrongly spaced too, so to waive it is to waive both.
  const bool forgives_spacing =
      program.layout.verdict == checker::Verdict::kWrong && is_waived(rubric, CheckName::kText);
  Credit credit;
  int counted = 0;
  for (const CheckRow& check : kChecks) {
    if (check.spoils == nullptr) continue;
    ++counted;
    const bool is_forgiven = is_waived(rubric, check.name) || (check.name == CheckName::kSpacing && forgives_spacing);
    if (check.spoils(program) && !is_forgiven) credit.failed.push_back(check.name);
  }
  credit.share = 1 - static_cast<double>(credit.failed.size()) / counted;
  return credit;
}

/// The skeleton has the right layout and no memory error as it is handed out. A program that finds no move earns those
/// points only as far as its functions have been written.
double effort_of(const Facts& facts) {
  if (facts.program.moves_found() > 0) return 1;
  const auto written =
      std::count_if(facts.functions.begin(), facts.functions.begin() + kStudentsFunctions,
                    [](const FunctionFacts& one) { return one.state == FunctionFacts::State::kWritten; });
  return static_cast<double>(written) / kStudentsFunctions;
}

/// Hands out the points in hundredths, so that the parts add up exactly.
class PointAllocator {
 public:
  explicit PointAllocator(const Rubric& rubric) : per_weight_(100 * rubric.points / rubric.total_weight()) {}

  Part pay(std::string name, double weight, Credit credit) {
    const long long before = std::llround(weight_ * per_weight_);
    weight_ += weight;
    const long long most = std::llround(weight_ * per_weight_) - before;
    const bool is_whole = credit.share >= 1;
    const long long earned =
        is_whole ? most : std::max(0LL, std::min(most - 1, std::llround(credit.share * static_cast<double>(most))));
    paid_ += earned;
    return {std::move(name), in_points(earned), in_points(most), is_whole, std::move(credit.failed)};
  }

  /// No more than has been paid.
  double take_back(double weight) {
    const long long taken = std::min(paid_, std::llround(weight * per_weight_));
    paid_ -= taken;
    return in_points(taken);
  }

  [[nodiscard]] double paid() const { return in_points(paid_); }

 private:
  static double in_points(long long hundredths) { return static_cast<double>(hundredths) / 100; }

  double per_weight_;
  double weight_ = 0;
  long long paid_ = 0;
};

}  // namespace

std::vector<Part> Score::parts() const {
  std::vector<Part> all;
  for (std::size_t function = 0; function < kStudentsFunctions; ++function) {
    all.insert(all.end(), functions.at(function).begin(), functions.at(function).end());
  }
  all.insert(all.end(), {moves, layout, memory, bonus});
  return all;
}

std::string why_unmeasured(const Facts& facts) {
  if (!facts.refusal.empty()) return facts.refusal;
  if (!facts.unprobed.empty()) return "it could not be tested: " + facts.unprobed;
  for (const FunctionFacts& function : std::span(facts.functions).first(kStudentsFunctions)) {
    if (function.state == FunctionFacts::State::kNotProbed) return "it does not build";
    if (function.state == FunctionFacts::State::kOtherParameters)
      return function.name + " takes too few parameters to be called as the assignment does";
  }
  return "";
}

Score score(const Facts& facts, const Rubric& rubric) {
  Score result;
  PointAllocator allocator(rubric);
  for (std::size_t function = 0; function < kJudgedFunctions.size(); ++function) {
    for (const Mark mark : kMarks) {
      result.functions.at(function).at(index_of(mark)) =
          allocator.pay(formatted("{} {}", kJudgedFunctions.at(function), mark_name(mark)),
                        function < kStudentsFunctions ? rubric.functions.at(function).at(index_of(mark)) : 0,
                        function_credit(facts.functions.at(function), mark, rubric));
    }
  }
  const double effort = effort_of(facts);
  result.moves = allocator.pay("moves", rubric.moves, moves_credit(facts.program, effort));
  Credit layout = layout_credit(facts.program, rubric);
  layout.share *= effort;
  result.layout = allocator.pay("layout", rubric.layout, std::move(layout));
  result.memory = allocator.pay("memory", rubric.memory, {facts.faults.empty() ? effort : 0, {}});
  const auto deduct = [&](bool applies, Deduction::Kind kind, const char* name, double weight) {
    if (applies)
      result.deducted += result.deductions.emplace_back(Deduction{kind, name, allocator.take_back(weight)}).points;
  };
  deduct(!facts.repairs.empty(), Deduction::Kind::kRepair, "repair", rubric.repair);
  deduct(!facts.signatures.empty(), Deduction::Kind::kSignature, "signature", rubric.repair / 2);
  deduct(facts.ndebug.line > 0, Deduction::Kind::kNdebug, "NDEBUG", rubric.repair / 2);
  result.is_measured = why_unmeasured(facts).empty();
  result.bonus = allocator.pay("bonus", rubric.bonus, {facts.bonus.earned ? 1.0 : 0.0, {}});
  if (!facts.bonus.earned) result.bonus.why = facts.bonus.problem;
  result.total = allocator.paid();
  result.out_of = std::round(100 * rubric.points) / 100;
  return result;
}

std::string points_text(double points) { return formatted("{}", std::round(100 * points) / 100); }

}  // namespace reversi::marking
