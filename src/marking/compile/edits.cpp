#include "marking/compile/edits.h"

#include <algorithm>
#include <charconv>

namespace reversi::marking {
namespace {

/// One of these may have been written for another. Neighbours are the likeliest.
const std::vector<std::vector<std::string_view>> kConfusions{
    {"<", "<=", "==", "!=", ">=", ">"}, {"&", "&&", "||", "|"}, {"+", "-"}, {"++", "--"}, {"-=", "+=", "="}};

/// What holds one value: a variable, a field, a constant or a number.
struct Operand {
  enum class Kind { kNumber, kCell, kTruth, kTable, kOther };

  std::string text;
  Kind kind = Kind::kOther;
  bool is_constant = false;
  bool may_be_set = false;
};

using Kind = Operand::Kind;

std::ptrdiff_t count_uses(const Definition& holder, std::string_view name) {
  return std::count_if(holder.whole.begin(), holder.whole.end(), [name](const Token& one) { return one.text == name; });
}

/// The operands that an expression could name.
class Vocabulary {
 public:
  Vocabulary(const Expression& expression, const Sources& sources, const Names& names)
      : holder_(*expression.holder), sources_(sources), names_(names) {
    for (const char* truth : {"false", "true"}) {
      if (holder_.uses("false") || holder_.uses("true")) add({truth, Kind::kTruth, true});
    }
    for (const std::string& cell : names.cells) {
      if (tokens_of(cell).front().is_word()) add({cell, Kind::kCell, true});
    }
    for (auto variable = expression.scope.rbegin(); variable != expression.scope.rend(); ++variable)
      add_variable(*variable);
    for (const Definition* used : sources.with_helpers(&holder_)) {
      if (used == &holder_ || !used->parameters.empty() || used->body.empty()) continue;
      if (used->kind == Definition::Kind::kVariable && used->body[0].text == "{")
        add({std::string(used->name), Kind::kTable});
      const bool is_number =
          used->kind != Definition::Kind::kFunction && used->body.back().kind == Token::Kind::kNumber;
      if (is_number && holder_.uses(used->name)) add({std::string(used->name), Kind::kNumber, true});
    }
    // The skeleton's limits come in pairs, and the wrong one of a pair may be the only one that is used.
    for (const char* limit : {"MAX_BOARD_COLUMNS", "MAX_BOARD_ROWS"}) {
      const bool uses_one = holder_.uses("PLAY_BOARD_COLUMNS") || holder_.uses("PLAY_BOARD_ROWS");
      if (uses_one && sources.definition(limit) != nullptr) add({limit, Kind::kNumber, true});
    }
  }

  [[nodiscard]] const std::vector<Operand>& operands() const { return operands_; }

  [[nodiscard]] const Operand* find(const std::string& text) const {
    const auto found =
        std::find_if(operands_.begin(), operands_.end(), [&](const Operand& one) { return one.text == text; });
    return found != operands_.end() ? &*found : nullptr;
  }

 private:
  void add(Operand operand) {
    if (find(operand.text) == nullptr) operands_.push_back(std::move(operand));
  }

  void add_variable(const Variable& variable) {
    const std::string name(variable.name->text);
    const std::string access = access_to(variable);
    add({name, access.empty() ? kind_of(variable) : Kind::kOther, false, !variable.is_const});
    if (access.empty()) return;
    add({access + names_.rows, Kind::kNumber});
    add({access + names_.columns, Kind::kNumber});
    add({access + names_.player, Kind::kCell});
  }

  /// Such as "board -> ", or nothing if it is no board. A macro's parameter is one if it is used as one.
  [[nodiscard]] std::string access_to(const Variable& variable) const {
    const std::string name(variable.name->text);
    if (variable.type == names_.board) return name + (variable.is_pointer ? " -> " : " . ");
    for (const std::string& access : {name + " -> ", "( " + name + " ) -> "}) {
      if (variable.type.empty() && (' ' + text_of(holder_.body)).find(' ' + access) != std::string::npos) return access;
    }
    return "";
  }

  [[nodiscard]] Kind kind_of(const Variable& variable) const {
    if (variable.is_pointer) return Kind::kOther;
    if (variable.dimensions > 0) return Kind::kTable;
    if (variable.type == "boolean" || variable.type == "bool" || variable.type == "_Bool") return Kind::kTruth;
    for (const Outline* outline : sources_.outlines()) {
      for (const Enumeration& one : outline->enumerations) {
        const auto has = [&](std::string_view name) {
          return std::count(one.constants.begin(), one.constants.end(), name) > 0;
        };
        if (variable.type.ends_with(one.name)) return has(names_.cells[PROBE_BLACK]) ? Kind::kCell : Kind::kTruth;
      }
    }
    const std::vector<Token> words = tokens_of(variable.type);
    if (!words.empty() && !words.back().is({"int", "unsigned", "long", "short", "char", "size_t"})) return Kind::kOther;
    return is_given_a_cell(variable.name->text) ? Kind::kCell : Kind::kNumber;
  }

  [[nodiscard]] bool is_given_a_cell(std::string_view name) const {
    const Tokens body = holder_.body;
    for (std::size_t at = 0; at + 2 < body.size(); ++at) {
      if (body[at].text != name || body[at + 1].text != "=") continue;
      const Token& last = body[find_outside(body, at + 2, {";", ",", ")"}) - 1];
      const bool is_choice =
          find_outside(body, at + 2, {"?"}) < find_outside(body, at + 2, {";"}) || &last == &body[at + 2];
      if (is_choice && last.is({names_.cells[PROBE_BLACK], names_.cells[PROBE_WHITE]})) return true;
    }
    return false;
  }

  const Definition& holder_;
  const Sources& sources_;
  const Names& names_;
  std::vector<Operand> operands_;
};

class Editor {
 public:
  Editor(const Expression& expression, const Sources& sources, const Names& names)
      : expression_(expression), tokens_(expression.tokens), vocabulary_(expression, sources, names) {}

  std::vector<Edit> edits(bool is_shared) {
    if (expression_.use == Expression::Use::kUnset) {
      const Operand* variable = vocabulary_.find(std::string(tokens_[0].text));
      if (variable->kind != Kind::kOther) add(tokens_, formatted("{} = 0", tokens_[0].text), 1);
      return std::move(edits_);
    }
    for (std::size_t at = 0; at < tokens_.size();) at += edit_at(at);
    swap_operands();
    edit_labels();
    if (is_shared && expression_.use == Expression::Use::kCondition) add_bounds();
    return std::move(edits_);
  }

 private:
  void add(Tokens tokens, std::string text, int oddness) {
    edits_.push_back({&expression_, {{tokens, std::move(text)}}, oddness});
  }

  [[nodiscard]] bool follows_operand(std::size_t at) const {
    return at > 0 && (tokens_[at - 1].kind != Token::Kind::kMark || tokens_[at - 1].is({")", "]", "++", "--"}));
  }

  /// Returns how many tokens it has dealt with.
  std::size_t edit_at(std::size_t at) {
    constexpr std::size_t kLongestOperand = 5;
    const Token& token = tokens_[at];
    if (at > 0 && tokens_[at - 1].is({"->", "."})) return 1;
    for (std::size_t length = std::min(kLongestOperand, tokens_.size() - at); length > 0; --length) {
      const Operand* operand = vocabulary_.find(text_of(tokens_.subspan(at, length)));
      if (operand == nullptr) continue;
      edit_operand(at, length, *operand);
      return length;
    }
    if (token.kind == Token::Kind::kNumber) {
      edit_number(at);
    } else if (token.is_word() && at + 1 < tokens_.size() && tokens_[at + 1].text == "(" && token.text != "sizeof") {
      add({&token, 1}, formatted("!{}", token.text), 2);
    } else if (token.is({"!", "-"}) && !follows_operand(at)) {
      add({&token, 1}, "", 1);
    } else if (follows_operand(at) || token.is({"++", "--"})) {
      edit_operator(token);
    }
    return 1;
  }

  void edit_operator(const Token& token) {
    const bool is_statement = expression_.use == Expression::Use::kStatement;
    if (token.text == "=" && !is_statement) return add({&token, 1}, "==", 1);
    const Operand* target =
        token.text == "=" && &token == tokens_.data() + 1 ? vocabulary_.find(std::string(tokens_[0].text)) : nullptr;
    // Only numbers are added to.
    if (target != nullptr && target->kind != Kind::kNumber) return;
    if (token.text == "==" && is_statement && &token == tokens_.data() + 1) add({&token, 1}, "=", 1);
    for (const std::vector<std::string_view>& kin : kConfusions) {
      const auto own = std::find(kin.begin(), kin.end(), token.text);
      for (auto other = kin.begin(); own != kin.end() && other != kin.end(); ++other) {
        const bool is_bitwise = *other == "&" || *other == "|";
        if (other != own && !is_bitwise) add({&token, 1}, std::string(*other), std::abs(other - own) == 1 ? 1 : 2);
      }
    }
  }

  void edit_number(std::size_t at) {
    const Token& token = tokens_[at];
    int value = 0;
    std::from_chars(token.text.data(), token.text.data() + token.text.size(), value);
    std::vector<int> values{value - 1, value + 1, 0, 1, -value};
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    for (const int other : values) {
      if (other != value) add({&token, 1}, formatted("({})", other), 1);
    }
    for (const Operand& other : vocabulary_.operands()) {
      if (other.kind == Kind::kNumber && expression_.use != Expression::Use::kTable) add({&token, 1}, other.text, 3);
    }
  }

  void edit_operand(std::size_t at, std::size_t length, const Operand& operand) {
    if (operand.kind == Kind::kOther) return;
    const Tokens tokens = tokens_.subspan(at, length);
    const bool is_set =
        (at + length < tokens_.size() && tokens_[at + length].is({"=", "+=", "-=", "|=", "&=", "*=", "++", "--"})) ||
        (at > 0 && tokens_[at - 1].is({"++", "--", "&"}) && !follows_operand(at - 1));
    // A variable that is declared and not used has been forgotten somewhere.
    const auto uses = [this](const Operand& one) {
      return one.is_constant ? 0 : count_uses(*expression_.holder, one.text);
    };
    for (const Operand& other : vocabulary_.operands()) {
      if (other.kind != operand.kind || &other == &operand || (is_set && !other.may_be_set)) continue;
      add(tokens, other.text,
          1 + (other.is_constant != operand.is_constant ? 1 : 0) + (uses(operand) == 2 ? 2 : 0) -
              (uses(other) == 1 ? 1 : 0));
    }
    if (is_set) return;
    operands_.emplace_back(tokens, &operand);
    if (operand.kind == Kind::kTruth && !operand.is_constant) add(tokens, '!' + operand.text, 2);
    if (operand.kind != Kind::kNumber) return;
    for (const char* step : {"- 1", "+ 1"}) add(tokens, formatted("({} {})", operand.text, step), 4);
    // A macro's parameter may stand for a pointer, which has no sign.
    if (expression_.holder->kind != Definition::Kind::kMacro) add(tokens, formatted("(-{})", operand.text), 4);
    add(tokens, "0", 4);
  }

  /// A label must be constant, so the switch is given the one cell for the other instead.
  void edit_labels() {
    const Tokens cases = expression_.cases;
    for (std::size_t at = 0; (at = find_outside(cases, at, {"case"}) + 1) < cases.size();) {
      const Operand* own = vocabulary_.find(std::string(cases[at].text));
      if (own == nullptr || own->kind != Kind::kCell) continue;
      for (const Operand& other : vocabulary_.operands()) {
        if (&other == own || other.kind != Kind::kCell || !other.is_constant) continue;
        add(tokens_,
            formatted("({0}) == {1} ? {2} : ({0}) == {2} ? {1} : ({0})", text_of(tokens_), own->text, other.text), 1);
        edits_.back().label = &cases[at];
      }
    }
  }

  /// Rows for columns, all through the expression.
  void swap_operands() {
    const auto is_used = [this](const Operand& one) {
      return !one.is_constant &&
             std::any_of(operands_.begin(), operands_.end(), [&](auto& used) { return used.second == &one; });
    };
    const std::vector<Operand>& all = vocabulary_.operands();
    for (auto one = all.begin(); one != all.end(); ++one) {
      for (auto other = one + 1; other != all.end(); ++other) {
        if (one->kind != other->kind || !is_used(*one) || !is_used(*other)) continue;
        Edit& edit = edits_.emplace_back(Edit{&expression_, {}, 3});
        for (const auto& [tokens, operand] : operands_) {
          if (operand == &*one || operand == &*other)
            edit.changes.push_back({tokens, operand == &*one ? other->text : one->text});
        }
      }
    }
  }

  /// A helper that forgets a bound spoils all its callers, and is to be charged once like any other.
  void add_bounds() {
    for (const Operand& index : vocabulary_.operands()) {
      if (index.kind != Kind::kNumber || !index.may_be_set) continue;
      std::vector<std::string> bounds{index.text + " >= 0"};
      for (const Operand& limit : vocabulary_.operands()) {
        if (limit.kind == Kind::kNumber && &limit != &index) bounds.push_back(index.text + " < " + limit.text);
      }
      for (const std::string& bound : bounds) {
        add(tokens_, formatted("({} && ({}))", bound, text_of(tokens_)), 5);
        add(tokens_, formatted("(!({}) || ({}))", bound, text_of(tokens_)), 5);
      }
    }
  }

  const Expression& expression_;
  Tokens tokens_;
  Vocabulary vocabulary_;
  std::vector<std::pair<Tokens, const Operand*>> operands_;  ///< Those that the expression reads.
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Splice> Edit::splices() const {
  std::vector<Splice> all;
  all.reserve(changes.size());
  for (const Change& change : changes) all.push_back(put_instead(change.tokens, formatted(" {} ", change.text)));
  return all;
}

std::vector<Edit> edits_of(const Expression& expression, const Sources& sources, const Names& names, bool is_shared) {
  return Editor(expression, sources, names).edits(is_shared);
}

}  // namespace reversi::marking
