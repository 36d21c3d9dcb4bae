#include "marking/compile/switch.h"

#include <algorithm>
#include <map>

namespace reversi::marking {
namespace {

/// One edit is in force at a time. So inside an edit, a macro or a table that has a switch of its own is replaced by a
/// plain twin; otherwise the source would grow with the product of their edits.
class SwitchWriter {
 public:
  explicit SwitchWriter(std::span<const Edit> edits) : edits_(edits) {
    for (const Edit& edit : edits) {
      const Expression& expression = *edit.expression;
      if (expression.use == Use::kTable) twins_[expression.table].push_back(expression.holder);
      if (expression.holder->kind == Kind::kMacro) twins_[expression.holder->name] = {expression.holder};
    }
  }

  std::vector<Splice> write(std::span<const Expression> expressions) {
    for (const auto& [name, holders] : twins_) {
      const Definition& macro = *holders.front();
      if (macro.kind != Kind::kMacro) continue;
      const Tokens parameters(macro.whole.data() + 3, macro.body.data());
      splices_.push_back(put_before(
          macro.whole.front(),
          formatted("#define probe_plain_{}{} {}\n", name, text_of(parameters), plain(text_of(macro.body), macro))));
    }
    std::size_t end = 0;
    for (const Expression& expression : expressions) {
      const std::size_t first = end;
      while (end < edits_.size() && edits_[end].expression == &expression) ++end;
      const bool is_step = expression.use == Use::kCondition || expression.use == Use::kStatement;
      if (end > first) {
        put(expression, choice_among(expression, first, end));
      } else if (is_step && expression.holder->kind == Kind::kFunction) {
        put(expression, formatted("(probe_step(1, 0), {})", as_it_is(expression)));
      }
    }
    return std::move(splices_);
  }

 private:
  using Use = Expression::Use;
  using Kind = Definition::Kind;

  [[nodiscard]] std::string plain(const std::string& text, const Definition& user) const {
    return joined(tokens_of(text), " ", [&](const Token& token) {
      const auto twin = twins_.find(token.text);
      const auto is_seen = [&](const Definition* holder) { return holder->kind != Kind::kFunction || holder == &user; };
      const bool has_twin = twin != twins_.end() && std::any_of(twin->second.begin(), twin->second.end(), is_seen);
      return formatted("{}{}", has_twin ? "probe_plain_" : "", token.text);
    });
  }

  static std::string as_it_is(const Expression& expression) {
    if (expression.use == Use::kTable) return formatted("&{}", expression.table);
    if (expression.use == Use::kUnset) return "(int)0xFEFEFEFE";
    return formatted("{}({})", expression.use == Use::kStatement ? "(void)" : "", text_of(expression.tokens));
  }

  [[nodiscard]] std::string as_edited(const Edit& edit) const {
    const Expression& expression = *edit.expression;
    if (expression.use == Use::kUnset) return "0";
    std::string text;
    const Token* from = expression.tokens.data();
    for (const Change& change : edit.changes) {
      text += formatted("{} {} ", text_of({from, change.tokens.data()}), change.text);
      from = change.tokens.data() + change.tokens.size();
    }
    text = plain(text + text_of({from, expression.tokens.data() + expression.tokens.size()}), *expression.holder);
    if (expression.use != Use::kTable)
      return formatted("{}({})", expression.use == Use::kStatement ? "(void)" : "", text);
    return formatted("&(__typeof__({})){}", expression.table, text[0] == '{' ? text : '{' + text + '}');
  }

  [[nodiscard]] std::string choice_among(const Expression& expression, std::size_t first, std::size_t end) const {
    std::string text = formatted("(!probe_step({}, {}) ? {} : ", first + 1, end, as_it_is(expression));
    for (std::size_t index = first; index + 1 < end; ++index) {
      text += formatted("probe_link.probe_edit == {} ? {} : ", index + 1, as_edited(edits_[index]));
    }
    return text + as_edited(edits_[end - 1]) + ')';
  }

  void put(const Expression& expression, const std::string& choice) {
    if (expression.use == Use::kUnset) return splices_.push_back(put_after(expression.tokens[0], " = " + choice));
    if (expression.use != Use::kTable) return splices_.push_back(put_instead(expression.tokens, ' ' + choice));
    // A table's initializer must be constant, so each use of its name chooses a table.
    const bool is_local = expression.holder->kind == Kind::kFunction;
    splices_.push_back(put_after(
        *expression.semicolon,
        formatted(" {2}__typeof__({0})* const probe_table_{0} = &{0};\n#define probe_plain_{0} (*probe_table_{0})\n"
                  "#define {0} (*{1})\n",
                  expression.table, choice, is_local ? "" : "static ")));
    if (is_local)
      splices_.push_back(put_after(expression.holder->whole.back(), formatted("\n#undef {}\n", expression.table)));
  }

  std::span<const Edit> edits_;
  std::map<std::string_view, std::vector<const Definition*>> twins_;
  std::vector<Splice> splices_;
};

}  // namespace

std::vector<Splice> switch_for(std::span<const Expression> expressions, std::span<const Edit> edits) {
  return SwitchWriter(edits).write(expressions);
}

}  // namespace reversi::marking
