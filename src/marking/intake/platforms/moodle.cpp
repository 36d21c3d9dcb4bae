// "First Last_101_assignsubmission_file_" is a folder, or is followed by a file's name. 101 is the participant number;
// a team has its group's id there, or no number. In place of "file" there may be "onlinetext".

#include "marking/intake/platforms/layout.h"

namespace reversi::marking::intake {
namespace {

std::optional<Label> moodle_label(std::string_view name) {
  constexpr std::string_view kMarker = "_assignsubmission_";
  const std::size_t marker = name.find(kMarker);
  if (marker == std::string_view::npos) return std::nullopt;
  const std::string owner(name.substr(0, marker));
  const std::size_t gap = owner.rfind('_');
  const bool has_number = gap != std::string::npos && is_number(owner.substr(gap + 1));
  Label label = has_number ? Label{owner.substr(0, gap), owner.substr(gap + 1)} : Label{owner, ""};
  label.is_group = !has_number;
  const std::size_t end = name.find('_', marker + kMarker.size());
  if (end != std::string_view::npos) label.file = name.substr(end + 1);
  return label;
}

}  // namespace

constinit const DownloadLayout kMoodle{Platform::kMoodle, moodle_label};

}  // namespace reversi::marking::intake
