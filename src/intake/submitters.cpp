#include "intake/submitters.h"

#include <yaml.h>

#include <functional>
#include <memory>
#include <new>

#include "intake/entry.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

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

}  // namespace

bool has_yaml_library() { return true; }

Submitters read_submitters(std::string_view yaml) {
  std::map<std::string, std::map<std::size_t, std::map<std::string, std::string>>> fields;
  for_each_scalar(yaml, [&fields](const YamlPlace& place, const std::string& text) {
    if (place.size() == 4 && place[1].key == ":submitters") fields[place[0].key][place[2].nodes][place[3].key] = text;
  });
  Submitters submitters;
  for (auto& [folder, group] : fields) {
    for (auto& [index, person] : group) {
      submitters[folder].push_back({person[":name"], person[person[":sid"].empty() ? ":email" : ":sid"]});
    }
  }
  return submitters;
}

}  // namespace reversi::intake
