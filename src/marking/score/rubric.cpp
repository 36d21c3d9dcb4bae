#include "marking/score/rubric.h"

#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <utility>

#include "support/io/failure.h"
#include "support/text/ascii.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

using Numbers = std::vector<std::pair<std::string_view, double*>>;

class RubricReader {
 public:
  explicit RubricReader(const std::string& name) : name_(visible(name)) {}

  Rubric read(std::string_view text) {
    try {
      for (const toml::table table = toml::parse(text); const auto& entry : table) read_top(entry.first, entry.second);
    } catch (const toml::parse_error& error) {
      throw failure_at(error.source(), visible(error.description()));
    }
    if (rubric_.total_weight() <= 0) throw Failure(name_ + ": every weight is 0, so there is nothing to mark");
    return rubric_;
  }

 private:
  [[nodiscard]] Failure failure_at(const toml::source_region& region, const std::string& message) const {
    return Failure(formatted("{}:{}: {}", name_, region.begin.line, message));
  }

  [[nodiscard]] Failure unknown(const toml::key& key, const std::string& known) const {
    return failure_at(key.source(), formatted("unknown key '{}'; expected {}", visible(key.str()), known));
  }

  [[nodiscard]] double number_of(const toml::key& key, const toml::node& node, double least) const {
    constexpr double kMost = 10'000;
    const std::optional<double> number = node.is_number() ? node.value<double>() : std::nullopt;
    if (number && least <= *number && *number <= kMost) return *number;
    throw failure_at(node.source(), formatted("{} must be a number from {} to {}", key.str(), least, kMost));
  }

  void read_top(const toml::key& key, const toml::node& node) {
    const auto* const end = kJudgedFunctions.begin() + kStudentsFunctions;
    if (key == "points") {
      rubric_.points = number_of(key, node, 1);
    } else if (key == "repair") {
      rubric_.repair = number_of(key, node, 0);
    } else if (key == "by_hand") {
      read_hand_parts(table_of(key, node));
    } else if (key == "waive") {
      read_waivers(node);
    } else if (key == "program") {
      read_weights(key, node,
                   {{"moves", &rubric_.moves},
                    {"layout", &rubric_.layout},
                    {"memory", &rubric_.memory},
                    {"bonus", &rubric_.bonus}});
    } else if (const auto* const function = std::find(kJudgedFunctions.begin(), end, key.str()); function != end) {
      Numbers weights;
      for (const Mark mark : kMarks) {
        weights.emplace_back(mark_name(mark),
                             &rubric_.functions.at(function - kJudgedFunctions.begin()).at(index_of(mark)));
      }
      read_weights(key, node, weights);
    } else {
      throw unknown(key,
                    "points, repair, waive, [checkstate], [canPlayAt], [numReverseDirection], [program] or [by_hand]");
    }
  }

  [[nodiscard]] const toml::table& table_of(const toml::key& name, const toml::node& node) const {
    if (node.is_table()) return *node.as_table();
    throw failure_at(node.source(), formatted("{0} must be a table, as in [{0}]", name.str()));
  }

  static bool belongs_on_top(std::string_view key) { return key == "points" || key == "repair" || key == "waive"; }

  /// Each name becomes the heading of a column, in which letter case does not count.
  void read_hand_parts(const toml::table& table) {
    std::set<std::string> taken(kDecisionColumns.begin(), kDecisionColumns.end());
    for (const auto& entry : table) {
      const toml::key& key = entry.first;
      const std::string name(key.str());
      if (belongs_on_top(name)) throw failure_at(key.source(), formatted("put {} before the first table", name));
      const bool is_plain = !name.empty() && name == visible(name) && name.front() != ' ' && name.back() != ' ' &&
                            name.front() != '-' && name.find_first_of("\"'\\=+@;") == std::string::npos;
      if (!is_plain || !taken.insert(in_lower_case(name)).second) {
        throw failure_at(key.source(),
                         formatted("'{}' cannot head a column of decisions.csv; choose another name", visible(name)));
      }
      rubric_.by_hand.push_back({name, number_of(key, entry.second, 0.01)});
    }
  }

  void read_weights(const toml::key& name, const toml::node& node, const Numbers& weights) const {
    for (const auto& entry : table_of(name, node)) {
      const toml::key& key = entry.first;
      const auto weight =
          std::find_if(weights.begin(), weights.end(), [&](const auto& one) { return one.first == key.str(); });
      if (weight == weights.end()) {
        throw unknown(
            key, formatted("{} in [{}]{}", joined(weights, ", ", [](const auto& one) { return one.first; }), name.str(),
                           belongs_on_top(key.str()) ? ", so put it before the first table" : ""));
      }
      *weight->second = number_of(key, entry.second, 0);
    }
  }

  void read_waivers(const toml::node& node) {
    const toml::array* list = node.as_array();
    if (list == nullptr) throw failure_at(node.source(), R"(waive must be a list, such as ["null"])");
    for (const toml::node& item : *list) {
      const std::string name = item.value_or(std::string());
      if (std::find(kCheckNames.begin(), kCheckNames.end(), name) == kCheckNames.end()) {
        throw failure_at(item.source(), formatted("there is no check '{}' to waive; the checks are {}", visible(name),
                                                  joined(kCheckNames, ", ")));
      }
      rubric_.waive.push_back(name);
    }
  }

  std::string name_;
  Rubric rubric_;
};

}  // namespace

double Rubric::total_weight() const {
  double total = moves + layout + memory;
  for (const auto& marks : functions) {
    for (const double weight : marks) total += weight;
  }
  return total;
}

Rubric parse_rubric(std::string_view text, const std::string& name) { return RubricReader(name).read(text); }

Rubric load_rubric(const std::string& path) {
  constexpr std::size_t kMostBytes = 64 * 1024;
  FileStream file(path);
  const std::string text = decoded_text(file, kMostBytes);
  if (text.size() > kMostBytes) throw Failure(visible(file.name()) + " is longer than 64 KiB, so it is no rubric");
  return parse_rubric(text, file.name());
}

std::string rubric_text(const Rubric& rubric) {
  std::string text = formatted(
      R"(# A rubric for reversi. Any key may be left out.

# Full marks. The weights below are scaled to add up to this, and the bonus comes on top.
points = {}

# Taken off once if the source had to be repaired to build. It is scaled like a weight.
# Other parameters than the assignment's cost half as much, and so does #define NDEBUG.
repair = {}

# Checks that cost nothing, such as ["null"].
#   broken preconditions:  null, size, player, cell, step
#   answers:               valid, neighbour, alone, occupied, run, gap, none, edge, ndebug
#   layout:                text, spacing, ending
waive = [{}]

# correct:   right answers. A function that is wrong anywhere earns at most half.
# asserts:   an assertion fails on each broken precondition.
# graceful:  with NDEBUG, each of those ends in 0, false, -1 or exit.
)",
      rubric.points, rubric.repair,
      joined(rubric.waive, ", ", [](const std::string& name) { return '"' + name + '"'; }));
  for (std::size_t function = 0; function < kStudentsFunctions; ++function) {
    text += formatted("[{}]\n", kJudgedFunctions.at(function));
    for (const Mark mark : kMarks)
      text += formatted("{} = {}\n", mark_name(mark), rubric.functions.at(function).at(index_of(mark)));
    text += '\n';
  }
  return text + formatted(R"([program]
# The best move on every board, whatever is printed around it.
moves = {}
# The text around the moves, and a clean end.
layout = {}
# No memory error on valid input.
memory = {}
# readGameBoard refuses malformed input.
bonus = {}

# Parts that a person marks in the decisions.csv of 'reversi mark', such as style = 3. They add to full marks.
[by_hand]
{})",
                          rubric.moves, rubric.layout, rubric.memory, rubric.bonus,
                          joined(rubric.by_hand, "", [](const HandPart& part) {
                            return formatted("\"{}\" = {}\n", part.name, part.out_of);
                          }));
}

}  // namespace reversi::marking
