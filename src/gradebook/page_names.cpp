#include "gradebook/page_names.h"

#include <set>

#include "gradebook/digest.h"
#include "io/ascii.h"
#include "printing/glyph.h"

namespace reversi::gradebook {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

std::string slug(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::string safe;
  bool after_gap = false;
  while (!text.empty() && safe.size() < kLongest) {
    const Glyph glyph = first_glyph(text);
    const bool is_plain = in_lower_case(text.substr(0, 1)).find_first_of("abcdefghijklmnopqrstuvwxyz0123456789_") == 0;
    const bool is_kept = is_plain || (!is_ascii(text[0]) && !glyph.escaped);
    if (is_kept) safe.append(after_gap && !safe.empty() ? "-" : "").append(text.substr(0, glyph.bytes));
    after_gap = !is_kept;
    text.remove_prefix(glyph.bytes);
  }
  return safe;
}

}  // namespace

std::vector<std::string> page_names(const std::vector<intake::Student>& students) {
  std::vector<std::string> names;
  std::multiset<std::string> folded;
  for (const intake::Student& student : students) {
    names.push_back(slug(slug(student.name).substr(0, 60) + ' ' + student.id));
    folded.insert(in_lower_case(names.back()));
  }
  // A digest and not a number tells two apart, so that a name does not pass to someone else when the class changes.
  std::multiset<std::string> digests;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string lower = in_lower_case(names[index]);
    const bool is_device = lower == "con" || lower == "prn" || lower == "aux" || lower == "nul";
    if (!lower.empty() && !is_device && folded.count(lower) == 1) continue;
    const std::string mark = digest(students[index].name + '/' + students[index].id).substr(8);
    digests.insert(mark);
    names[index] = formatted("{}+{}", lower.empty() ? "student" : names[index], mark);
    if (digests.count(mark) > 1) names[index] += formatted("-{}", digests.count(mark));
  }
  return names;
}

}  // namespace reversi::gradebook
