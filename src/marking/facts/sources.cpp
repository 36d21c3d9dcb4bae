#include "marking/facts/sources.h"

#include <algorithm>
#include <tuple>

#include "io/ascii.h"

namespace reversi::check {
namespace {

std::string_view base_name(std::string_view name) { return name.substr(name.rfind('/') + 1); }

int count_judged(const Outline& outline) {
  return static_cast<int>(std::count_if(outline.definitions.begin(), outline.definitions.end(),
                                        [](const Definition& definition) { return is_judged(definition.name); }));
}

bool is_aside(const SourceFile& file) {
  const std::string name = in_lower_case(base_name(file.name));
  const auto has = [&name](const char* word) { return name.find(word) != std::string::npos; };
  return has("skeleton") || name.starts_with("test") || has("_test") || has("_old") || has("backup");
}

/// Greater for a file that is likelier to be the solution.
auto likelihood(const SourceFile& file, const Outline& outline) {
  const auto depth = std::count(file.name.begin(), file.name.end(), '/');
  return std::tuple(in_lower_case(base_name(file.name)) == "reversi.c", !is_aside(file), -depth, count_judged(outline),
                    file.text.size());
}

}  // namespace

bool is_judged(std::string_view function) {
  return std::find(kJudgedFunctions.begin(), kJudgedFunctions.end(), function) != kJudgedFunctions.end();
}

bool looks_like_solution(const SourceFile& file, const Outline& outline) {
  return !is_aside(file) && count_judged(outline) > 0;
}

Sources::Sources(const std::vector<SourceFile>& files) : files_(files) {
  outlines_.reserve(files.size());
  for (const SourceFile& file : files) outlines_.push_back(outline_of(file.text));
  std::vector<std::size_t> candidates;
  std::vector<std::size_t> parts;
  for (std::size_t file = 0; file < files.size(); ++file) {
    (is_c_name(files[file].name) && !is_included(file) ? candidates : parts).push_back(file);
  }
  std::stable_sort(candidates.begin(), candidates.end(), [&](std::size_t a, std::size_t b) {
    return likelihood(files[a], outlines_[a]) > likelihood(files[b], outlines_[b]);
  });
  // A test driver may include the solution itself, under another name for main.
  const auto solution = std::find_if(parts.begin(), parts.end(), [&](std::size_t file) {
    const std::vector<Definition>& own = outlines_[file].definitions;
    return is_c_name(files[file].name) &&
           std::any_of(own.begin(), own.end(), [](const Definition& one) { return one.name == "main"; });
  });
  if (solution != parts.end()) candidates.insert(candidates.begin(), *solution);

  std::vector<std::size_t> taken;
  for (const std::size_t file : candidates) {
    if (take_unit(file)) {
      taken.push_back(file);
    } else {
      left_out_.push_back(files[file].name);
      if (looks_like_solution(files[file], outlines_[file])) rival_ = files[file].name;
    }
  }
  std::stable_sort(taken.begin(), taken.end(), [&](std::size_t a, std::size_t b) {
    return count_judged(outlines_[a]) > count_judged(outlines_[b]);
  });
  for (const std::size_t file : taken) units_.push_back(files[file].name);
  for (const std::size_t file : parts) {
    for (const Definition& definition : outlines_[file].definitions) definitions_.push_back({file, &definition});
  }
}

bool Sources::is_included(std::size_t file) const {
  for (std::size_t other = 0; other < files_.size(); ++other) {
    for (const std::string& include : outlines_[other].includes) {
      if (other != file && base_name(include) == base_name(files_[file].name)) return true;
    }
  }
  return false;
}

/// Unless it defines a function again.
bool Sources::take_unit(std::size_t file) {
  for (const Definition& definition : outlines_[file].definitions) {
    const auto clashes = [&](const Found& earlier) { return definition.clashes_with(*earlier.definition); };
    if (std::any_of(definitions_.begin(), definitions_.end(), clashes)) return false;
  }
  for (const Definition& definition : outlines_[file].definitions) definitions_.push_back({file, &definition});
  return true;
}

const Sources::Found* Sources::find(std::string_view function) const {
  const auto found = std::find_if(definitions_.begin(), definitions_.end(),
                                  [&](const Found& one) { return one.definition->name == function; });
  return found != definitions_.end() ? &*found : nullptr;
}

const Definition* Sources::definition(std::string_view function) const {
  const Found* found = find(function);
  return found != nullptr ? found->definition : nullptr;
}

Place Sources::place_of(std::string_view function) const {
  const Found* found = find(function);
  return found != nullptr ? Place{files_[found->file].name, found->definition->first_line} : Place();
}

std::string Sources::function_at(const Place& place) const {
  for (const Found& found : definitions_) {
    const Definition& definition = *found.definition;
    const bool holds_line = definition.first_line <= place.line && place.line <= definition.last_line;
    if (holds_line && files_[found.file].name == place.file) return definition.name;
  }
  return "";
}

Place Sources::ndebug_place() const {
  for (std::size_t file = 0; file < files_.size(); ++file) {
    const bool is_left_out = std::find(left_out_.begin(), left_out_.end(), files_[file].name) != left_out_.end();
    if (outlines_[file].ndebug_line > 0 && !is_left_out) return {files_[file].name, outlines_[file].ndebug_line};
  }
  return {};
}

std::vector<const Definition*> Sources::with_helpers(std::string_view function) const {
  std::vector<const Definition*> reached;
  if (const Definition* start = definition(function)) reached.push_back(start);
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Found& found : definitions_) {
      const Definition* callee = found.definition;
      if (!reached[index]->words.contains(callee->name) || is_judged(callee->name)) continue;
      if (std::find(reached.begin(), reached.end(), callee) == reached.end()) reached.push_back(callee);
    }
  }
  return reached;
}

bool Sources::uses(std::string_view function, std::initializer_list<std::string> words) const {
  const std::vector<const Definition*> reached = with_helpers(function);
  return std::any_of(reached.begin(), reached.end(), [words](const Definition* one) {
    return std::any_of(words.begin(), words.end(), [one](const std::string& word) {
      return one->words.contains(word) || (word == "while" && one->words.contains(one->name));
    });
  });
}

}  // namespace reversi::check
