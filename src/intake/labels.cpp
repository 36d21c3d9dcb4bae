#include "intake/labels.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <vector>

#include "intake/entry.h"
#include "io/ascii.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

using Parts = std::vector<std::string_view>;

constexpr std::string_view kDigits = "0123456789";

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == std::string_view::npos;
}

/// 0 for what is no number, or too long a one.
std::uint64_t number_in(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

Parts parts_of(std::string_view text, std::string_view separator) {
  Parts parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

/// Anonymous grading gives anon_ID_UPLOAD_file, and a typed answer or a link NAME_USER_text.html or _link.html.
std::optional<Label> canvas_label(std::string_view name) {
  const Parts parts = parts_of(name, "_");
  for (std::size_t user = 1; user + 1 < parts.size(); ++user) {
    const bool is_anonymous = parts[user - 1] == "anon" && user == (parts[0] == "LATE" ? 2U : 1U);
    const bool is_upload = is_number(parts[user + 1]) && user + 2 < parts.size();
    const bool is_typed = parts[user + 1] == "text.html" || parts[user + 1] == "link.html";
    if (!(is_anonymous || is_number(parts[user])) || !(is_upload || is_typed)) continue;
    Label label;
    label.platform = Platform::kCanvas;
    label.late = parts[is_anonymous ? 0 : user - 1] == "LATE";
    label.student = is_anonymous ? "anonymous" : joined(std::span(parts).first(user - (label.late ? 1 : 0)), "_");
    label.id = parts[user];
    label.attempt = number_in(parts[user + 1]);
    label.file = joined(std::span(parts).subspan(user + (is_upload ? 2 : 1)), "_");
    return label;
  }
  return std::nullopt;
}

/// After the marker comes the kind of submission: "file" or "onlinetext". A team may have no number.
std::optional<Label> moodle_label(std::string_view name) {
  constexpr std::string_view kMarker = "_assignsubmission_";
  const std::size_t marker = name.find(kMarker);
  if (marker == std::string_view::npos) return std::nullopt;
  Label label;
  label.platform = Platform::kMoodle;
  std::string_view owner = name.substr(0, marker);
  if (const std::size_t gap = owner.rfind('_'); gap != std::string_view::npos && is_number(owner.substr(gap + 1))) {
    label.id = owner.substr(gap + 1);
    owner = owner.substr(0, gap);
  }
  label.student = owner;
  const std::size_t end = name.find('_', marker + kMarker.size());
  if (end != std::string_view::npos) label.file = name.substr(end + 1);
  return label;
}

/// "Oct 9, 2025 926 PM" or "9 October, 2025 2126" as 202510092126, or 0 for a date in another form or language.
std::uint64_t brightspace_time(std::string_view text) {
  constexpr std::array<std::string_view, 12> kMonths{"jan", "feb", "mar", "apr", "may", "jun",
                                                     "jul", "aug", "sep", "oct", "nov", "dec"};
  std::string plain = in_lower_case(text);
  std::erase_if(plain, [](char byte) { return byte == ',' || byte == '.' || byte == ':' || byte == '_'; });
  std::vector<std::uint64_t> numbers;
  std::uint64_t month = 0;
  for (const std::string_view word : parts_of(plain, " ")) {
    if (word.find_first_of(kDigits) == 0) numbers.push_back(number_in(word));
    const auto* const found = std::find(kMonths.begin(), kMonths.end(), word.substr(0, 3));
    if (found != kMonths.end()) month = found - kMonths.begin() + 1;
  }
  if (month == 0 || numbers.size() != 3) return 0;
  std::uint64_t clock = numbers[2];
  if (plain.ends_with("am") || plain.ends_with("pm")) clock = clock % 1200 + (plain.ends_with("pm") ? 1200 : 0);
  return ((numbers[1] * 100 + month) * 100 + numbers[0]) * 10'000 + clock;
}

std::optional<Label> brightspace_label(std::string_view name) {
  const Parts parts = parts_of(name, " - ");
  const Parts numbers = parts_of(parts[0], "-");
  if (parts.size() < 3 || numbers.size() != 2 || !is_number(numbers[0]) || !is_number(numbers[1])) return std::nullopt;
  // A name may hold the separator too.
  const auto is_time = [](std::string_view part) { return brightspace_time(part) != 0; };
  auto time = std::find_if(parts.begin() + 2, parts.end(), is_time);
  if (time == parts.end()) time = parts.begin() + 2;
  Label label;
  label.platform = Platform::kBrightspace;
  label.id = numbers[0];
  label.student = joined(Parts(parts.begin() + 1, time), " - ");
  label.attempt = brightspace_time(*time);
  label.file = joined(Parts(time + 1, parts.end()), " - ");
  return label;
}

std::optional<Label> gradescope_label(std::string_view name) {
  const Parts parts = parts_of(name, "_");
  if (parts.size() != 2 || parts[0] != "submission" || !is_number(parts[1])) return std::nullopt;
  Label label;
  label.platform = Platform::kGradescope;
  label.student = name;
  return label;
}

}  // namespace

std::string_view platform_name(Platform platform) {
  constexpr std::array kNames{"", "Canvas", "Moodle", "Brightspace", "Blackboard", "Gradescope"};
  return kNames[static_cast<std::size_t>(platform)];
}

std::optional<Label> read_label(std::string_view name) {
  // Canvas comes last: its form is the loosest, and may turn up in the name of a file inside another's label.
  for (const auto read : {brightspace_label, moodle_label, gradescope_label, canvas_label}) {
    if (auto label = read(name)) return label;
  }
  return std::nullopt;
}

std::string without_canvas_counter(std::string_view file) {
  std::string_view stem = without_extension(file);
  const std::string_view extension = file.substr(stem.size());
  // A file that was downloaded from Canvas and handed in again has two counters.
  for (std::size_t dash = 0; (dash = stem.rfind('-')) != std::string_view::npos && dash > 0;) {
    if (!is_number(stem.substr(dash + 1)) || stem.size() - dash > 4) break;
    stem = stem.substr(0, dash);
  }
  return std::string(stem).append(extension);
}

}  // namespace reversi::intake
