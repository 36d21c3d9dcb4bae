#include "marking/gradebook/names.h"

#include <algorithm>

#include "core/printing/glyph.h"
#include "core/printing/visible.h"
#include "marking/gradebook/store/digest.h"
#include "support/text/ascii.h"

namespace reversi::marking::gradebook {
namespace {

/// The letters and digits, with a dash for each gap, cut soon after `longest` bytes.
std::string slug(std::string_view text, std::size_t longest) {
  std::string safe;
  bool after_gap = false;
  while (!text.empty() && safe.size() < longest) {
    const Glyph glyph = first_glyph(text);
    const bool is_plain = in_lower_case(text.substr(0, 1)).find_first_of("abcdefghijklmnopqrstuvwxyz0123456789_") == 0;
    const bool is_kept = is_plain || (glyph.bytes > 1 && !glyph.escaped);
    if (is_kept) safe.append(after_gap && !safe.empty() ? "-" : "").append(text.substr(0, glyph.bytes));
    after_gap = !is_kept;
    text.remove_prefix(glyph.bytes);
  }
  return safe;
}

}  // namespace

std::string page_name(std::string_view name, std::string_view id, std::set<std::string>& taken) {
  const std::string plain = slug(slug(name, 60) + ' ' + std::string(id), 80);
  const std::string lower = folded(plain);
  std::string page = plain;
  bool is_barred = lower.empty() || lower == "con" || lower == "prn" || lower == "aux" || lower == "nul";
  // A digest and not a number tells two apart, so that a name does not pass to someone else when the class changes.
  for (std::string mark = formatted("{}/{}", name, id); is_barred || !taken.insert(folded(page)).second;
       is_barred = false) {
    mark = digest(mark);
    page = formatted("{}+{}", lower.empty() ? "student" : plain, mark.substr(8));
  }
  return page;
}

std::string folded(std::string_view name) {
  constexpr unsigned kFirstAccented = 0xc0;
  constexpr std::string_view kBaseLetters =
      "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
      "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
      "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
  std::string plain;
  for (std::size_t bytes = 0; !name.empty(); name.remove_prefix(bytes)) {
    bytes = first_glyph(name).bytes;
    const unsigned code = bytes == 2 ? (name[0] & 0x1fU) << 6U | (name[1] & 0x3fU) : 0;
    if (code - kFirstAccented < kBaseLetters.size()) {
      plain += kBaseLetters[code - kFirstAccented];
    } else if (code == 0xa0) {
      plain += ' ';
    } else if (const bool is_accent = 0x300 <= code && code < 0x370; !is_accent) {
      plain += name.substr(0, bytes);
    }
  }
  return in_lower_case(plain);
}

std::multiset<std::string> words_of_name(std::string_view name) {
  std::string plain = folded(name);
  std::erase(plain, '\'');
  std::multiset<std::string> words;
  for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
    end = std::min(plain.find_first_of(" ,._-", start), plain.size());
    if (end > start) words.insert(plain.substr(start, end - start));
  }
  return words;
}

std::string shown_name(std::string name) {
  std::replace(name.begin(), name.end(), '\t', ' ');
  return harmless(name);
}

}  // namespace reversi::marking::gradebook
