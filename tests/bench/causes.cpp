// How often the feedback on a mistake of several tokens gives a true cause or line, and what causes cost.
// bench_causes [--causes-only] [NAME...]
// --causes-only leaves out the whole program and the search for a line, which take most of the time.

#include "marking/diagnosis/causes.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "checker/boards/suite.h"
#include "marking/gather.h"
#include "marking/score/feedback.h"
#include "styles/mistakes.h"
#include "styles/styles.h"
#include "support/launch/process.h"

namespace reversi::test {
namespace {

using namespace marking;

struct Mutant {
  explicit Mutant(const LabelledMistake& mistake) : source(StyledSolution(mistake.style).whole) {
    // A byte that no source holds keeps the place of each change while later ones move it.
    for (const auto& [from, to] : mistake.changes) {
      std::string marked = '\1' + std::string(to);
      for (std::size_t at = 0; (at = marked.find('\n', at)) < marked.size() - 1; ++at) marked.insert(at + 1, 1, '\1');
      source.replace(place_of(from), from.size(), marked);
    }
    for (const std::string_view text : mistake.shows_at) source.insert(place_of(text), 1, '\1');
    int line = 1;
    for (const char byte : source) {
      if (byte == '\1') true_lines.insert(line);
      line += byte == '\n' ? 1 : 0;
    }
    std::erase(source, '\1');
  }

  [[nodiscard]] std::size_t place_of(std::string_view text) const {
    const std::size_t at = source.find(text);
    if (at == std::string::npos) throw std::logic_error("nothing to change: " + std::string(text));
    return at;
  }

  std::string source;
  std::set<int> true_lines;
};

/// The steps of marking that lead to the causes, so that the last can be timed by itself.
class CauseTimer {
 public:
  Facts facts_of(const std::string& source, double& seconds) const {
    const Sources sources({{"reversi.c", source}});
    const Interface interface = interface_of(compiler_, sources).value();
    const Harness harness(parts_, sources, interface, Harness::Purpose::kWatching);
    TimeBudget time_budget{Compiler::kMostSeconds};
    const Probe probe(harness, time_budget);
    const Observations seen = try_functions(probe, interface, sweeps_);
    Facts facts = refused("");
    facts.functions = judge(seen, interface, false).functions;
    seconds = -processor_seconds();
    find_causes(probe, interface, seen, facts.functions);
    seconds += processor_seconds();
    return facts;
  }

 private:
  Compiler compiler_{SandboxMode::kOn, {}};
  ProbeParts parts_{compiler_};
  std::vector<Sweep> sweeps_ = sweeps_over(checker::built_in_suite());
};

struct Totals {
  int all = 0;
  int explained = 0;
  int with_cause = 0;
  int false_causes = 0;
  int false_lines = 0;
  double seconds = 0;
  double most_seconds = 0;
};

void count(const LabelledMistake& mistake, const Mutant& mutant, const Facts& facts, double seconds, Totals& totals) {
  bool has_cause = false;
  bool has_line = false;
  print_out("  {}, {}: {:.2f} s\n", mistake.style, mistake.name, seconds);
  for (const Advice& advice : feedback(facts, score(facts, {})).advice) {
    const bool is_cause = std::count(mistake.true_causes.begin(), mistake.true_causes.end(), advice.cause) > 0;
    const bool is_line = mutant.true_lines.contains(advice.place.line);
    const bool is_false_cause = !advice.cause.empty() && !is_cause;
    const bool is_false_line = advice.place.line > 0 && !is_line;
    has_cause = has_cause || is_cause;
    has_line = has_line || is_line;
    totals.false_causes += is_false_cause ? 1 : 0;
    totals.false_lines += is_false_line ? 1 : 0;
    if (advice.function.line == 0 && advice.cause.empty() && advice.place.line == 0) continue;
    print_out("    {}{}{}{}\n", advice.title, is_false_cause ? " (FALSE CAUSE)" : "",
              advice.place.line > 0 ? formatted(", line {}", advice.place.line) : "",
              is_false_line ? " (FALSE LINE)" : "");
  }
  ++totals.all;
  totals.explained += has_cause || has_line ? 1 : 0;
  totals.with_cause += has_cause ? 1 : 0;
  totals.seconds += seconds;
  totals.most_seconds = std::max(totals.most_seconds, seconds);
}

}  // namespace
}  // namespace reversi::test

int main(int argc, char** argv) try {
  using namespace reversi;
  std::set<std::string_view> names(argv + 1, argv + argc);
  const bool is_whole = names.erase("--causes-only") == 0;
  std::vector<test::LabelledMistake> mistakes = test::labelled_mistakes();
  std::erase_if(mistakes, [&](const auto& one) { return !names.empty() && !names.contains(one.name); });
  const std::vector<test::Mutant> mutants(mistakes.begin(), mistakes.end());
  prepare_to_run_programs();
  print_out("causes: model-labelled mistakes (targets: 80% with a true cause or line, none false, under 0.2 s more)\n");
  std::vector<marking::Facts> marked(mutants.size());
  if (is_whole) {
    marking::Gatherer({}).gather_each(
        mutants.size(), 2,
        [&](std::size_t index) {
          return marking::Submission{{{"reversi.c", mutants[index].source}}, "", {}, {}, {}, {}};
        },
        [&](std::size_t index, const marking::Submission&, const marking::Facts& facts) { marked[index] = facts; });
  }
  const test::CauseTimer timer;
  test::Totals totals;
  for (std::size_t index = 0; index < mutants.size(); ++index) {
    double seconds = 0;
    const marking::Facts in_part = timer.facts_of(mutants[index].source, seconds);
    test::count(mistakes[index], mutants[index], is_whole ? marked[index] : in_part, seconds, totals);
  }
  print_out("  {} mistakes: a true cause or line for {}, a true cause for {}; {} false causes, {} false lines\n",
            totals.all, totals.explained, totals.with_cause, totals.false_causes, totals.false_lines);
  print_out("  processor time for causes: {:.3f} s on average, {:.3f} s at most\n",
            totals.seconds / std::max(totals.all, 1), totals.most_seconds);
} catch (const std::exception& failure) {
  reversi::report_failure(failure);
  return 1;
}
