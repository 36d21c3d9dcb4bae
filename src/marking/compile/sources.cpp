#include "marking/compile/sources.h"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "support/text/ascii.h"

namespace reversi::marking {
namespace {

std::string_view base_name(std::string_view name) { return name.substr(name.rfind('/') + 1); }

bool is_function(const Definition& definition) { return definition.kind == Definition::Kind::kFunction; }

bool is_assigned(std::string_view name) {
  return std::find(kFunctionNames.begin(), kFunctionNames.end(), name) != kFunctionNames.end();
}

std::ptrdiff_t count_assigned(const Outline& outline) {
  return std::count_if(outline.definitions.begin(), outline.definitions.end(),
                       [](const Definition& one) { return is_function(one) && is_assigned(one.name); });
}

bool is_aside(const SourceFile& file) {
  const std::string name = in_lower_case(base_name(file.name));
  const auto has = [&name](const char* word) { return name.find(word) != std::string::npos; };
  return has("skeleton") || name.starts_with("test") || has("_test") || has("_old") || has("backup");
}

/// Greater for a file that is likelier to be the solution.
auto likelihood(const SourceFile& file, const Outline& outline) {
  const auto depth = std::count(file.name.begin(), file.name.end(), '/');
  return std::tuple(in_lower_case(base_name(file.name)) == "reversi.c", !is_aside(file), -depth,
                    count_assigned(outline), file.text.size());
}

bool is_within(std::string_view part, const std::string& text) {
  return std::less_equal()(text.data(), part.data()) && std::less_equal()(part.data(), text.data() + text.size());
}

}  // namespace

Splice put_instead(Tokens tokens, std::string text) {
  const std::string_view old(tokens.front().text.data(), tokens.back().end() - tokens.front().offset);
  for (int line = tokens.front().line; line < tokens.back().line; ++line) text += " \\\n";
  return {old, std::move(text)};
}

Sources::Sources(std::vector<SourceFile> files, std::vector<std::string> headers, bool is_strict)
    : files_(std::move(files)), headers_(std::move(headers)), is_strict_(is_strict) {
  outlines_.reserve(files_.size());
  for (const SourceFile& file : files_) outlines_.push_back(outline_of(file.text));
  choose_units();
  for (int which = 0; which < PROBE_FUNCTIONS; ++which) functions_.at(which) = find_function(which);
}

void Sources::choose_units() {
  std::vector<std::size_t> candidates;
  std::vector<std::size_t> parts;
  for (std::size_t file = 0; file < files_.size(); ++file) {
    (intake::is_c_name(files_[file].name) && !is_included(file) ? candidates : parts).push_back(file);
  }
  std::stable_sort(candidates.begin(), candidates.end(), [&](std::size_t a, std::size_t b) {
    return likelihood(files_[a], outlines_[a]) > likelihood(files_[b], outlines_[b]);
  });
  // A test driver may include the solution itself, under another name for main.
  const auto solution = std::find_if(parts.begin(), parts.end(), [&](std::size_t file) {
    const std::vector<Definition>& own = outlines_[file].definitions;
    return intake::is_c_name(files_[file].name) &&
           std::any_of(own.begin(), own.end(), [](const auto& one) { return is_function(one) && one.name == "main"; });
  });
  if (solution != parts.end()) {
    candidates.insert(candidates.begin(), *solution);
    parts.erase(solution);
  }

  std::ptrdiff_t most_assigned = 0;
  for (const std::size_t file : candidates) {
    const std::ptrdiff_t assigned = count_assigned(outlines_[file]);
    if (clashes(file)) {
      left_out_.push_back(files_[file].name);
      if (assigned > 0 && !is_aside(files_[file])) rival_ = files_[file].name;
      continue;
    }
    use(file);
    units_.insert(assigned > most_assigned ? units_.begin() : units_.end(), files_[file].name);
    most_assigned = std::max(most_assigned, assigned);
  }
  for (const std::size_t file : parts) use(file);
}

bool Sources::is_included(std::size_t file) const {
  for (std::size_t other = 0; other < files_.size(); ++other) {
    for (const std::string_view include : outlines_[other].includes) {
      if (other != file && base_name(include) == base_name(files_[file].name)) return true;
    }
  }
  return false;
}

/// Whether it defines a function again, so that it could not be linked with the units so far.
bool Sources::clashes(std::size_t file) const {
  const auto is_linked = [](const Definition* one) {
    return one != nullptr && is_function(*one) && !one->is_static && !one->is_optional;
  };
  const std::vector<Definition>& own = outlines_[file].definitions;
  return std::any_of(own.begin(), own.end(),
                     [&](const Definition& one) { return is_linked(&one) && is_linked(definition(one.name)); });
}

void Sources::use(std::size_t file) {
  used_.push_back(&outlines_[file]);
  for (const Definition& one : outlines_[file].definitions) {
    const Definition*& known = definitions_[one.name];
    if (known == nullptr || (is_function(one) && (!is_function(*known) || known->is_optional))) known = &one;
  }
}

/// By its name, by a name that is nearly it, or as the only thing of its shape that the skeleton's caller calls.
const Definition* Sources::find_function(int which) const {
  constexpr std::array<std::string_view, PROBE_FUNCTIONS> kCallers{"printBoard", "computeBestMove", "numAllReverse"};
  constexpr std::array<std::size_t, PROBE_FUNCTIONS> kParameters{1, 3, 5};
  const std::string_view wanted = kFunctionNames.at(which);
  if (const Definition* exact = definition(wanted); exact != nullptr && is_function(*exact)) return exact;
  const Definition* caller = definition(kCallers.at(which));
  std::vector<const Definition*> near;
  std::vector<const Definition*> called;
  for (const auto& [name, one] : definitions_) {
    if (!is_function(*one) || is_assigned(name) || is_given_function(name)) continue;
    if (spelling_distance(name, wanted) < kFarApart) near.push_back(one);
    const bool has_shape = one->parameters.size() == kParameters.at(which);
    if (caller != nullptr && has_shape && one->parameters[0].is_pointer && caller->uses(name)) called.push_back(one);
  }
  return near.size() == 1 ? near[0] : called.size() == 1 ? called[0] : nullptr;
}

const Outline& Sources::outline_of_file(std::string_view name) const {
  const auto file = std::find_if(files_.begin(), files_.end(), [name](const auto& one) { return one.name == name; });
  return outlines_.at(file - files_.begin());
}

const Definition* Sources::definition(std::string_view name) const {
  const auto found = definitions_.find(name);
  return found != definitions_.end() ? found->second : nullptr;
}

std::vector<const Definition*> Sources::with_helpers(const Definition* start) const {
  std::vector<const Definition*> reached;
  if (start != nullptr) reached.push_back(start);
  std::set<const Definition*> seen(functions_.begin(), functions_.end());
  seen.insert({start, nullptr});
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Token& token : reached[index]->body) {
      const Definition* used = token.is_word() ? definition(token.text) : nullptr;
      if (seen.insert(used).second) reached.push_back(used);
    }
  }
  return reached;
}

bool Sources::uses(const Definition* start, std::initializer_list<std::string_view> words) const {
  for (const Definition* one : with_helpers(start)) {
    if (std::any_of(one->body.begin(), one->body.end(), [&](const Token& token) { return token.is(words); }))
      return true;
  }
  return false;
}

bool Sources::may_keep_state() const {
  // The C library keeps state too.
  std::set<std::string_view> signs{"static", "extern", "errno", "rand", "random", "strtok"};
  for (const Outline* outline : used_) signs.insert(outline->globals.begin(), outline->globals.end());
  const auto is_sign = [&](const Token& token) { return signs.contains(token.text); };
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    if (function(which) == nullptr) return true;
    for (const Definition* one : with_helpers(function(which))) {
      if (std::any_of(one->body.begin(), one->body.end(), is_sign)) return true;
    }
  }
  return false;
}

Place Sources::place_of(const Token& token) const {
  for (const SourceFile& file : files_) {
    if (is_within(token.text, file.text)) return {file.name, token.line};
  }
  return {};
}

std::string Sources::function_at(const Place& place) const {
  for (const auto& [name, one] : definitions_) {
    const bool holds_line = one->whole.front().line <= place.line && place.line <= one->whole.back().line;
    if (is_function(*one) && holds_line && place_of(one->whole.front()).file == place.file) return std::string(name);
  }
  return "";
}

std::vector<SourceFile> Sources::spliced(std::vector<Splice> splices) const {
  // What is only inserted goes before what replaces the text at the same place.
  std::stable_sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
    return a.old.data() != b.old.data() ? std::less()(a.old.data(), b.old.data()) : a.old.size() < b.old.size();
  });
  std::vector<SourceFile> result;
  for (const SourceFile& file : files_) {
    std::string text;
    std::size_t from = 0;
    for (const Splice& splice : splices) {
      if (!is_within(splice.old, file.text)) continue;
      const std::size_t at = splice.old.data() - file.text.data();
      text.append(file.text, from, at - from).append(splice.text);
      from = at + splice.old.size();
    }
    result.push_back({file.name, text.append(file.text, from)});
  }
  return result;
}

}  // namespace reversi::marking
