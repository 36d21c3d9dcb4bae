#include "marking/compile/interface.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <sstream>

#include "support/launch/process.h"

namespace reversi::marking {
namespace {

constexpr std::array<std::string_view, 5> kParameterNames{"board", "row", "col", "dirRow", "dirCol"};
constexpr std::array<std::size_t, PROBE_FUNCTIONS> kParameterCounts{1, 3, 5, 3, 1};

struct CallSite {
  std::vector<Tokens> arguments;
  Tokens caller{};
};

/// The first call that another function makes, if any does.
CallSite a_call_of(const Sources& sources, const Definition& callee) {
  for (const Outline* outline : sources.outlines()) {
    for (const Definition& caller : outline->definitions) {
      for (std::size_t at = 0; &caller != &callee && at + 1 < caller.body.size(); ++at) {
        if (caller.body[at].text != callee.name || caller.body[at + 1].text != "(") continue;
        std::vector<Tokens> arguments = split(inside(caller.body, at + 1), ",");
        if (arguments.size() == callee.parameters.size()) return {arguments, caller.body};
        at = closing(caller.body, at + 1);
      }
    }
  }
  return {std::vector<Tokens>(callee.parameters.size())};
}

/// What a variable is given, if that is the only change to it.
Tokens only_value_of(const Token& name, Tokens body) {
  std::vector<std::size_t> changes;
  for (std::size_t at = 1; at + 2 < body.size(); ++at) {
    if (body[at].text == name.text && !body[at - 1].is({"->", "."}) && is_set_at(body, at)) changes.push_back(at);
  }
  if (changes.size() != 1 || body[changes[0] + 1].text != "=") return {};
  const Tokens rest = body.subspan(changes[0] + 2);
  return rest.first(find_outside(rest, 0, {";", ","}));
}

/// A parameter of the student's own gets what the student gives it: a constant, or something of the board's, by itself
/// or by way of the caller's variables.
std::string own_argument(Tokens given, Tokens caller, int depth = 2) {
  constexpr std::size_t kLongest = 30;
  std::string text;
  for (std::size_t at = 0; at < given.size(); ++at) {
    const bool is_board = at + 1 < given.size() && given[at + 1].is({"->", "."});
    const bool may_be_variable = depth > 0 && at < kLongest && given[at].is_word() && !is_board && !text.ends_with('.');
    if (const Tokens value = may_be_variable ? only_value_of(given[at], caller) : Tokens(); !value.empty()) {
      text += '(' + own_argument(value, caller, depth - 1) + ')';
      continue;
    }
    text += is_board ? "$5." : std::string(given[at].text) + (given[at].is_word() ? " " : "");
    at += is_board ? 1 : 0;
  }
  return text.empty() ? "0" : text.substr(0, text.find_last_not_of(' ') + 1);
}

/// For each of the assignment's parameters, which of the function's it is. Empty if some are not there.
std::vector<std::size_t> match_parameters(const Definition& function, std::size_t count, const std::string& board,
                                          const std::vector<Tokens>& given) {
  const std::vector<Variable>& own = function.parameters;
  const auto index_where = [&](auto fits) -> std::size_t {
    return std::find_if(own.begin(), own.end(), fits) - own.begin();
  };
  std::size_t board_index = index_where([&](const Variable& one) { return one.type == board; });
  if (board_index == own.size()) board_index = 0;
  std::vector<std::size_t> by_name{board_index};
  for (std::size_t role = 1; role < count; ++role) {
    const std::size_t index =
        index_where([&](const Variable& one) { return one.name->text == kParameterNames.at(role); });
    // Names in another order than the caller's are a mistake, and not another signature.
    const bool is_crossed = index < own.size() && role <= 2 && text_of(given[index]) == kParameterNames.at(3 - role);
    if (index < own.size() && !is_crossed) by_name.push_back(index);
  }
  if (by_name.size() == count && !own.empty()) return by_name;
  std::vector<std::size_t> in_order(own.size());
  std::iota(in_order.begin(), in_order.end(), 0);
  std::stable_partition(in_order.begin(), in_order.end(), [&](std::size_t index) { return own[index].type == "int"; });
  std::stable_partition(in_order.begin(), in_order.end(), [&](std::size_t index) { return index == board_index; });
  if (own.size() == count) std::sort(in_order.begin() + 1, in_order.end());
  in_order.resize(own.size() < count ? 0 : count);
  // Such as (x, y, dx, dy), with the caller changed to suit.
  const bool has_column_first = in_order.size() > 2 && by_name.size() == 1 && own[in_order[1]].name->text != "row" &&
                                text_of(given[in_order[1]]) == "col" && text_of(given[in_order[2]]) == "row";
  for (std::size_t role = 1; has_column_first && role < count; role += 2) std::swap(in_order[role], in_order[role + 1]);
  return in_order;
}

std::optional<Signature> signature_of(const Sources& sources, int which, const std::string& board) {
  const std::size_t count = kParameterCounts.at(which);
  const Definition* function = sources.function(which);
  Signature signature{std::string(function != nullptr ? function->name : kFunctionNames.at(which)), {}};
  if (function == nullptr) {
    for (std::size_t role = 0; role < count; ++role) signature.arguments.push_back(formatted("${}", role));
    return signature;
  }
  const auto [given, caller] = a_call_of(sources, *function);
  const std::vector<std::size_t> matches = match_parameters(*function, count, board, given);
  if (matches.empty()) return std::nullopt;
  for (const Tokens argument : given) signature.arguments.push_back(own_argument(argument, caller));
  for (std::size_t role = 0; role < count; ++role) {
    const Variable& parameter = function->parameters[matches[role]];
    const bool is_copy = role == 0 && parameter.type == board && !parameter.is_pointer && parameter.dimensions == 0;
    signature.arguments[matches[role]] = is_copy ? "$5" : formatted("${}", role);
    signature.parameters.at(role) = formatted("{}{}", is_copy ? "&" : "", parameter.name->text);
    signature.takes_null = signature.takes_null && !is_copy;
    signature.is_changed = signature.is_changed || is_copy || matches[role] != role;
  }
  signature.is_changed = signature.is_changed || given.size() != count;
  // No mark depends on the instructor's functions but the bonus, so they are not worth a failed build.
  if (which >= PROBE_NUM_ALL_REVERSE && signature.is_changed) return std::nullopt;
  return signature;
}

/// Those of the struct that has an array of rows.
std::vector<Variable> fields_of_board(const Sources& sources) {
  for (const Outline* outline : sources.outlines()) {
    for (const std::vector<Variable>& fields : outline->structs) {
      if (std::any_of(fields.begin(), fields.end(), [](const Variable& one) { return one.dimensions == 2; }))
        return fields;
    }
  }
  return {};
}

bool has_word(const Sources& sources, std::string_view word) {
  return std::any_of(sources.outlines().begin(), sources.outlines().end(),
                     [word](const Outline* outline) { return holds(outline->tokens, word); });
}

/// What each of some C expressions came to after each of two boards had been read.
class ValueDump {
 public:
  ValueDump(const Compiler& compiler, const Sources& sources, const Interface& interface,
            const std::vector<std::string>& expressions) {
    const std::optional<Signature>& reader = interface.signatures[PROBE_READ_GAME_BOARD];
    if (!reader) return;
    std::vector<Splice> hooks;
    // A wrong checkstate must not keep us from learning the names.
    if (const Definition* check = sources.function(PROBE_CHECKSTATE); check != nullptr && !check->body.empty()) {
      hooks.push_back(put_before(check->body.front(), check->is_void ? "return; " : "return 1; "));
    }
    std::string main = formatted("#undef main\nstatic void probe_tell(void) {{ static {} probe_board; {};\n",
                                 interface.names.board, reader->call({"&probe_board"}, ""));
    for (const std::string& one : expressions) main += formatted(R"(__builtin_printf("\n@dump %d\n", (int){});)", one);
    BuildDirectory directory(compiler, sources, hooks, main + "}\nint main(void) { probe_tell(); probe_tell(); }\n");
    if (!directory.build_program({"-w", "-Dmain=probe_solution_main"}).succeeded) return;

    const ScratchFolder folder;
    Launch launch = launch_of(directory.executable(Build::kRelease), {}, folder);
    TextStream boards("T\n5 4 W\n BW  \n     \n     \n     \n\nT\n6 3 B\n BW   \n      \n      \n\n");
    launch.input = spool(boards);
    launch.seconds = 1;
    std::istringstream words(Process(launch).read_all());
    std::size_t count = 0;
    int value = 0;
    for (std::string word; words >> word;) {
      if (word == "@dump" && words >> value) values_[expressions[count++ % expressions.size()]].push_back(value);
    }
  }

  [[nodiscard]] std::vector<int> operator[](const std::string& expression) const {
    const auto found = values_.find(expression);
    return found != values_.end() && found->second.size() == 2 ? found->second : std::vector{0, 0};
  }

 private:
  std::map<std::string, std::vector<int>> values_;
};

/// Such as "probe_board.state[0][2]".
std::string field_at(const Variable& field, int column = 0) {
  return formatted("probe_board.{}{}{}", field.name->text, field.dimensions > 1 ? "[0]" : "",
                   field.dimensions > 0 ? formatted("[{}]", column) : "");
}

/// By the enumeration that has a constant for each, or else as numbers.
std::array<std::string, 3> cell_names(const Sources& sources, const ValueDump& dump, const std::array<int, 3>& values) {
  for (const Outline* outline : sources.outlines()) {
    for (const Enumeration& enumeration : outline->enumerations) {
      std::array<std::string, 3> names;
      for (const std::string_view constant : enumeration.constants) {
        const auto* const cell = std::find(values.begin(), values.end(), dump[std::string(constant)][0]);
        if (cell != values.end()) names.at(cell - values.begin()) = constant;
      }
      if (std::find(names.begin(), names.end(), "") == names.end()) return names;
    }
  }
  return {std::to_string(values[0]), std::to_string(values[1]), std::to_string(values[2])};
}

std::vector<std::string> questions_about(const Sources& sources, const std::vector<Variable>& fields) {
  std::vector<std::string> expressions;
  for (const Variable& field : fields) {
    for (int column = 0; column < (field.dimensions == 2 ? 3 : 1); ++column)
      expressions.push_back(field_at(field, column));
  }
  for (const Outline* outline : sources.outlines()) {
    for (const Enumeration& one : outline->enumerations)
      expressions.insert(expressions.end(), one.constants.begin(), one.constants.end());
  }
  return expressions;
}

bool learn_names(const Compiler& compiler, const Sources& sources, std::vector<Variable> fields, Interface& interface) {
  std::erase_if(fields, [](const Variable& one) { return one.is_pointer || one.dimensions > 2; });
  const ValueDump dump(compiler, sources, interface, questions_about(sources, fields));
  const auto field_with = [&](int dimensions, const std::vector<int>& values) {
    const auto found = std::find_if(fields.begin(), fields.end(), [&](const Variable& one) {
      return one.dimensions == dimensions && dump[field_at(one)] == values;
    });
    return std::string(found != fields.end() ? found->name->text : "");
  };
  Names& names = interface.names;
  for (const Variable& field : fields) {
    const std::array cells{dump[field_at(field, 0)][0], dump[field_at(field, 1)][0], dump[field_at(field, 2)][0]};
    if (field.dimensions != 2 || cells[0] == cells[1] || cells[1] == cells[2] || cells[0] == cells[2]) continue;
    names = {names.board,
             field_with(0, {5, 6}),
             field_with(0, {4, 3}),
             field_with(0, {cells[PROBE_WHITE], cells[PROBE_BLACK]}),
             std::string(field.name->text),
             field_with(1, {'T', 'T'}),
             cell_names(sources, dump, cells)};
    return !names.columns.empty() && !names.rows.empty() && !names.player.empty();
  }
  return false;
}

}  // namespace

std::string Signature::call(const Values& values, const std::string& valid_board) const {
  const std::string pattern = joined(arguments, ", ");
  std::string text = name + '(';
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t role = pattern[at] == '$' ? pattern[at + 1] - '0' : values.size() + 1;
    text += role < values.size() ? values[role] : role == values.size() ? valid_board : pattern.substr(at, 1);
    at += role <= values.size() ? 1 : 0;
  }
  return text + ')';
}

std::string macros_for(const Interface& interface, const std::string& valid_board) {
  const Names& names = interface.names;
  std::string text = formatted(
      "#define PROBE_BOARD {}\n#define PROBE_COLUMNS {}\n#define PROBE_ROWS {}\n#define PROBE_PLAYER {}\n"
      "#define PROBE_STATE {}\n#define PROBE_OWN_NONE ({})\n#define PROBE_OWN_BLACK ({})\n#define PROBE_OWN_WHITE "
      "({})\n",
      names.board, names.columns, names.rows, names.player, names.state, names.cells[0], names.cells[1],
      names.cells[2]);
  if (!names.title.empty()) text += formatted("#define PROBE_TITLE {}\n", names.title);
  if (!names.any_title.empty()) text += formatted("#define PROBE_ANY_TITLE {}\n", names.any_title);
  const Signature::Values values{"probe_board", "probe_call->probe_row", "probe_call->probe_col",
                                 "probe_call->probe_dir_row", "probe_call->probe_dir_col"};
  for (int which = 0; which < PROBE_FUNCTIONS; ++which) {
    if (const std::optional<Signature>& signature = interface.signatures.at(which)) {
      text += formatted("#define PROBE_CALL_{} {}\n", which, signature->call(values, valid_board));
    }
  }
  return text;
}

std::optional<Interface> interface_of(const Compiler& compiler, const Sources& sources) {
  Interface interface;
  Names& names = interface.names;
  const Definition* reader = sources.function(PROBE_READ_GAME_BOARD);
  if (reader != nullptr && !reader->parameters.empty() &&
      (reader->parameters[0].type.starts_with("struct ") || !has_word(sources, names.board))) {
    names.board = reader->parameters[0].type;
  }
  for (int which = 0; which < PROBE_FUNCTIONS; ++which)
    interface.signatures.at(which) = signature_of(sources, which, names.board);

  const std::vector<Variable> fields = fields_of_board(sources);
  const auto has_field = [&](const std::string& name) {
    return std::any_of(fields.begin(), fields.end(),
                       [&](const Variable& one) { return one.name->text == name && !one.is_pointer; });
  };
  const bool has_cells =
      std::all_of(names.cells.begin(), names.cells.end(), [&](auto& one) { return has_word(sources, one); });
  const bool has_fields =
      has_field(names.columns) && has_field(names.rows) && has_field(names.player) && has_field(names.state);
  if (!fields.empty() && !(has_cells && has_fields) && !learn_names(compiler, sources, fields, interface))
    return std::nullopt;
  const auto needs_title = [&](int which) { return sources.uses(sources.function(which), {names.title}); };
  const bool is_titled =
      needs_title(PROBE_CHECKSTATE) || needs_title(PROBE_CAN_PLAY_AT) || needs_title(PROBE_NUM_REVERSE_DIRECTION);
  names.any_title = has_field(names.title) ? names.title : "";
  names.title = is_titled ? names.any_title : "";
  return interface;
}

}  // namespace reversi::marking
