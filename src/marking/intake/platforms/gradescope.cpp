// The folder submission_409194, or the file 409194.pdf, is one student's or one group's, and submission_metadata.yml
// says whose.

#include <yaml.h>

#include <algorithm>
#include <map>
#include <memory>
#include <new>

#include "marking/intake/platforms/layout.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

std::optional<Label> gradescope_label(std::string_view name) {
  if (name.ends_with(".pdf") && is_number(without_extension(name))) return Label{std::string(name), ""};
  const std::vector<std::string_view> parts = split(name, "_");
  if (parts.size() != 2 || parts[0] != "submission" || !is_number(parts[1])) return std::nullopt;
  Label label{std::string(name), ""};
  label.serial = parts[1];
  return label;
}

/// A mapping or a list that is open, and the place reached in it.
struct YamlLevel {
  bool is_mapping = false;
  std::size_t nodes = 0;  ///< In a mapping, keys and values count alike.
  std::string key;
};

using YamlPlace = std::vector<YamlLevel>;

/// The file also holds all the autograder's output for every attempt, so it is streamed and not loaded as a tree.
void for_each_scalar(std::string_view yaml, const std::function<void(const YamlPlace&, const std::string&)>& visit) {
  constexpr std::size_t kDeepest = 64;
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(yaml.empty() ? "" : yaml.data()),
                               yaml.size());
  YamlPlace place;
  for (yaml_event_t event; yaml_parser_parse(&parser, &event) != 0 && place.size() <= kDeepest;) {
    const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> event_owner(&event, yaml_event_delete);
    switch (event.type) {
      case YAML_STREAM_END_EVENT: return;
      case YAML_MAPPING_START_EVENT:
      case YAML_SEQUENCE_START_EVENT: place.push_back({event.type == YAML_MAPPING_START_EVENT, 0, ""}); continue;
      case YAML_MAPPING_END_EVENT:
      case YAML_SEQUENCE_END_EVENT: place.pop_back(); break;
      case YAML_SCALAR_EVENT:
      case YAML_ALIAS_EVENT: break;
      default: continue;
    }
    if (place.empty()) continue;
    if (event.type == YAML_SCALAR_EVENT) {
      const std::string text(reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length);
      if (place.back().is_mapping && place.back().nodes % 2 == 0) {
        place.back().key = text;
      } else {
        visit(place, text);
      }
    }
    ++place.back().nodes;
  }
  throw Unreadable(formatted("is damaged near line {}", parser.mark.line + 1));
}

/// Each member of a group gets a row, and so does someone whose folder is missing.
void name_submitters(std::string_view yaml, std::vector<Uploads>& students) {
  std::map<std::string, std::map<std::size_t, std::map<std::string, std::string>>> fields;
  for_each_scalar(yaml, [&fields](const YamlPlace& place, const std::string& text) {
    if (place.size() == 4 && place[1].key == ":submitters") fields[place[0].key][place[2].nodes][place[3].key] = text;
  });
  for (auto& listed : fields) {
    const std::string& folder = listed.first;
    const auto found = std::find_if(students.begin(), students.end(),
                                    [&folder](const Uploads& one) { return one.front().label.student == folder; });
    Uploads work = found == students.end() ? Uploads{{folder, {folder, ""}, {}}} : *found;
    if (found != students.end()) students.erase(found);
    for (auto& [index, person] : listed.second) {
      Label& label = work.front().label;
      label.student = person[":name"].empty() ? folder : person[":name"];
      label.id = person[person[":sid"].empty() ? ":email" : ":sid"];
      label.is_group = listed.second.size() > 1;
      students.push_back(work);
    }
  }
}

void complete_gradescope(Download& download) {
  for (const Entry& entry : download.strays) {
    try {
      if (is_gradescopes_list(entry)) name_submitters(entry.read(), download.students);
    } catch (const Unreadable& problem) {
      download.warnings.push_back(
          formatted("{} {}, so students are named by their folders", visible(entry.path), problem.what()));
    }
  }
  std::erase_if(download.strays, is_gradescopes_list);
}

}  // namespace

constinit const DownloadLayout kGradescope{Platform::kGradescope, gradescope_label, true, complete_gradescope};

}  // namespace reversi::marking::intake
