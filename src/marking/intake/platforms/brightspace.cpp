// "1235-678 - First Last - Oct 9, 2025 926 PM" is a folder, or is followed by " - " and a file's name. Every attempt is
// there, and the date is in the teacher's language. The name may touch the dash after it, and follow a student number.

#include <algorithm>
#include <span>

#include "marking/intake/platforms/layout.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

/// From 1, or 0. Only English names and their usual short forms count, since "mars" or "marras" only start like one.
std::uint64_t month_named(std::string_view word) {
  const std::vector<std::string_view> months =
      split("january february march april may june july august september october november december", " ");
  const auto found = std::find_if(months.begin(), months.end(), [word](std::string_view month) {
    return word.size() >= 3 && month.starts_with(word);
  });
  return found == months.end() ? 0 : found - months.begin() + 1;
}

/// "Oct 9, 2025 926 PM" or "9 October, 2025 2126" as 202510092126, or 0 unless every word is understood.
std::uint64_t brightspace_time(std::string_view text) {
  std::string plain = in_lower_case(text);
  std::erase_if(plain, [](char byte) { return byte == ',' || byte == '.' || byte == ':' || byte == '_'; });
  const bool is_afternoon = plain.ends_with("pm");
  const bool has_twelve_hours = is_afternoon || plain.ends_with("am");
  if (has_twelve_hours) plain.erase(plain.find_last_of("0123456789") + 1);
  std::vector<std::string_view> words = split(plain, " ");
  if (words.size() != 4) return 0;
  if (is_number(words[0])) std::swap(words[0], words[1]);
  const auto is_short_number = [](std::string_view word) { return is_number(word) && word.size() <= 4; };
  if (month_named(words[0]) == 0 || !std::all_of(words.begin() + 1, words.end(), is_short_number) ||
      words[2].size() != 4)
    return 0;
  const auto number = [&words](std::size_t index) { return std::stoull(std::string(words[index])); };
  const std::uint64_t clock = has_twelve_hours ? number(3) % 1200 + (is_afternoon ? 1200 : 0) : number(3);
  return ((number(2) * 100 + month_named(words[0])) * 100 + number(1)) * 10'000 + clock;
}

std::optional<Label> brightspace_label(std::string_view name) {
  const auto trimmed = [](std::string_view text) {
    return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
  };
  const std::vector<std::string_view> parts = split(name, "- ");
  const std::string first = trimmed(parts[0]);
  const std::vector<std::string_view> numbers = split(first, "-");
  if (parts.size() < 3 || numbers.size() != 2 || !is_number(numbers[0]) || !is_number(numbers[1])) return std::nullopt;
  // A name may hold the separator too, but no year.
  auto date = std::find_if(parts.begin() + 2, parts.end(),
                           [](std::string_view part) { return part.find("20") != std::string_view::npos; });
  if (date == parts.end()) date = parts.begin() + 2;
  const bool has_number = date - parts.begin() > 2 && trimmed(parts[1]).find(' ') == std::string::npos &&
                          parts[1].find_first_of("0123456789") != std::string::npos;
  Label label{trimmed(joined(std::span(parts.begin() + (has_number ? 2 : 1), date), "- ")), std::string(numbers[0]),
              joined(std::span(date + 1, parts.end()), "- "), trimmed(*date), brightspace_time(trimmed(*date))};
  label.assignment = numbers[1];
  return label;
}

void complete_brightspace(Download& download) {
  std::erase_if(download.strays, [](const Entry& entry) { return base_name(entry.path) == "index.html"; });
}

}  // namespace

constinit const DownloadLayout kBrightspace{Platform::kBrightspace, brightspace_label, false, complete_brightspace};

}  // namespace reversi::marking::intake
