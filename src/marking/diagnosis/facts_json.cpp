#include "marking/diagnosis/facts.h"
#include "support/text/json_value.h"

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

}  // namespace nlohmann

// Enumerators are kept as their numbers. Any change to these types needs a new kFactsVersion.
namespace reversi::checker {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JudgedBoard, index, verdict, title, has_right_move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InputResult, name, verdict, boards, boards_with_move, unchecked, passed, found,
                                   declined, failed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reproducer, input, expected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FailingBoard::Move, row, column, flips)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FailingBoard, rows, white_to_move, best, given)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Layout, verdict, was_seen, problem)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, verdict, inputs, tolerated, problem, details, notes, reproducer,
                                   failing_board, layout, ends_badly)
}  // namespace reversi::checker

namespace reversi {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Square, row, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Direction, rows, columns)
}  // namespace reversi

namespace reversi::marking::intake {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceFile, name, text)
}  // namespace reversi::marking::intake

namespace reversi::marking {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remark, place, function, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cause, name, words)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CallPicture, rows, from, step, has_cell, flaw)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Check, mark, name, outcome, problem, listing, lines, seen_at, cause, picture, fault,
                                   needs_ndebug, can_be_pasted)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramMistake, function, place, last_line, spoils, fails_own_checks, cause, topic,
                                   detail, text, consequence, listing, input, board)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FunctionFacts, name, state, place, last_line, beats_a_stub, always_aborts, checks,
                                   causes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BonusFacts, earned, problem)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Facts, files, refusal, unprobed, rival, errors, warnings, faults, fault_line,
                                   repairs, repair_diff, signatures, ndebug, functions, bonus, program, mistakes)

namespace {

/// Whether all that is used as an index is in its range.
bool is_sound(const Facts& facts) {
  const auto is_verdict = [](checker::Verdict verdict) {
    return checker::Verdict::kPass <= verdict && verdict <= checker::Verdict::kBuildError;
  };
  bool sound = is_verdict(facts.program.verdict) && is_verdict(facts.program.layout.verdict);
  for (const checker::InputResult& input : facts.program.inputs) {
    sound = sound && is_verdict(input.verdict);
    for (const checker::JudgedBoard& board : input.failed) sound = sound && is_verdict(board.verdict);
  }
  for (const FunctionFacts& function : facts.functions) {
    for (const Check& check : function.checks)
      sound =
          sound && index_of(check.mark) < kMarks.size() && static_cast<std::size_t>(check.name) < std::size(kChecks);
  }
  return sound;
}

}  // namespace

std::string facts_to_json(const Facts& facts) {
  nlohmann::json json = facts;
  json["version"] = kFactsVersion;
  return json_value_text(json);
}

std::optional<Facts> facts_from_json(std::string_view text) try {
  const nlohmann::json json = parse_json_value(text);
  if (json.at("version") != kFactsVersion) return std::nullopt;
  Facts facts = json.get<Facts>();
  return is_sound(facts) ? std::optional(std::move(facts)) : std::nullopt;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace reversi::marking
