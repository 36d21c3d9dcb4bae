// How often the feedback points at the line of a seeded mistake of one token, and what the search for it costs.
// bench_lines [MISTAKES_FOR_EACH_STYLE [SEED]]

#include <algorithm>
#include <cstdlib>

#include "core/rules/random.h"
#include "marking/compile/tokens.h"
#include "marking/gather.h"
#include "marking/score/feedback.h"
#include "styles/styles.h"
#include "support/launch/process.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

/// Any word of a row may be written for any other. They are chosen apart from the edits that the search tries.
const std::vector<std::vector<std::string_view>> kMixUps{
    {"<", "<=", ">"}, {">", ">=", "<"},     {"==", "!="},          {"&&", "||"},      {"+", "-"},
    {"++", "--"},     {"+=", "-="},         {"0", "1", "2"},       {"row", "col"},    {"r", "c"},
    {"y", "x"},       {"dirRow", "dirCol"}, {"nRows", "nColumns"}, {"true", "false"}, {"BLACK", "WHITE", "NONE"},
    {"!", ""},        {"up", "down"},       {"left", "right"},     {"8", "7"}};

struct Mistake {
  std::string source;
  int line = 0;
  std::string what;
};

/// Every mistake that one token of `rules` allows.
std::vector<Mistake> mistakes_in(const std::string& whole, const std::string& rules) {
  const std::size_t start = whole.find(rules);
  std::vector<Mistake> all;
  for (const marking::Token& token : marking::tokens_of(whole)) {
    if (token.offset < start || token.offset >= start + rules.size()) continue;
    const auto row = std::find_if(kMixUps.begin(), kMixUps.end(), [&](const auto& words) {
      return std::find(words.begin(), words.end(), token.text) != words.end();
    });
    for (std::size_t other = 0; row != kMixUps.end() && other < row->size(); ++other) {
      if ((*row)[other] == token.text) continue;
      all.push_back(
          {std::string(whole).replace(token.offset, token.text.size(), (*row)[other]), token.line,
           formatted("line {}, column {}: '{}' for '{}'", token.line, token.column, (*row)[other], token.text)});
    }
  }
  return all;
}

struct Counts {
  int right = 0;
  int wrong = 0;
  int silent = 0;
  double extra_seconds = 0;
  double most_extra_seconds = 0;

  [[nodiscard]] int all() const { return right + wrong + silent; }
};

void try_style(const marking::Gatherer& gatherer, const char* style, int wanted, Rng& random, Counts& counts) {
  const StyledSolution right(style);
  const auto mark = [&](const std::string& source, double& seconds) {
    seconds = -processor_seconds();
    marking::Facts facts = gatherer.gather({{{"reversi.c", source}}, "", {}, {}, {}, {}});
    seconds += processor_seconds();
    return facts;
  };
  double usual = 0;
  // The first one pays for what a class shares.
  for (int turn = 0; turn < 2; ++turn) {
    if (marking::score(mark(right.whole, usual), {}).total < 20) print_out("  {} is not right\n", style);
  }
  std::vector<Mistake> mistakes = mistakes_in(right.whole, right.rules);
  for (const int end = counts.all() + wanted; counts.all() < end && !mistakes.empty(); mistakes.pop_back()) {
    std::swap(mistakes.back(), mistakes[random.below(static_cast<int>(mistakes.size()))]);
    double seconds = 0;
    const marking::Facts facts = mark(mistakes.back().source, seconds);
    const marking::Score score = marking::score(facts, {});
    // One that does not build as it is, or changes nothing that is checked, is not for the search.
    if (!facts.errors.empty() || !facts.repairs.empty() || score.total >= 20) continue;
    const std::vector<marking::Advice> advice = marking::feedback(facts, score).advice;
    const auto first = std::find_if(advice.begin(), advice.end(), [](const auto& one) { return one.place.line > 0; });
    const int line = first != advice.end() ? first->place.line : 0;
    ++(line == mistakes.back().line ? counts.right : line > 0 ? counts.wrong : counts.silent);
    counts.extra_seconds += seconds - usual;
    counts.most_extra_seconds = std::max(counts.most_extra_seconds, seconds - usual);
    if (line != mistakes.back().line || seconds - usual > 10) {
      print_out("  {}, {}: {}, {:.1f} s\n", style, mistakes.back().what,
                line > 0 ? formatted("points at line {}", line) : "no line", seconds - usual);
    }
  }
}

}  // namespace
}  // namespace reversi::test

int main(int argc, char** argv) {
  using namespace reversi;
  prepare_to_run_programs();
  const marking::Gatherer gatherer({});
  Rng random(argc > 2 ? std::atoi(argv[2]) : 2);
  test::Counts counts;
  print_out("lines: seeded mistakes of one token (targets: 90% right, under 3% wrong, at most 10 s more)\n");
  for (const char* style : {"plain", "tables", "longhand"})
    test::try_style(gatherer, style, argc > 1 ? std::atoi(argv[1]) : 30, random, counts);
  print_out("  {} mistakes: the right line for {}, a wrong one for {}, none for {}\n", counts.all(), counts.right,
            counts.wrong, counts.silent);
  print_out("  processor time more than for the right solution: {:.1f} s on average, {:.1f} s at most\n",
            counts.extra_seconds / counts.all(), counts.most_extra_seconds);
}
