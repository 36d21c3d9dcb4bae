#include "marking/gradebook/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>

#include "core/printing/glyph.h"
#include "core/printing/visible.h"
#include "marking/intake/digest.h"
#include "support/text/ascii.h"

namespace reversi::marking::gradebook {
namespace {

/// What is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options, utf8proc_custom_func change = nullptr) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                        &result, static_cast<utf8proc_option_t>(options), change, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return size <= 0 ? std::string(text) : std::string(result, result + size);
}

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
  const std::string plain = slug(slug(composed(name), 60) + ' ' + std::string(id), 80);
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

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }
std::string decomposed(std::string_view text) { return mapped(text, UTF8PROC_DECOMPOSE); }

std::string folded(std::string_view name) {
  return mapped(shown_name(std::string(name)), UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::string without_accents(std::string_view name) {
  // Other marks are the vowels of their scripts. A soft hyphen is ignored.
  const auto hide = [](utf8proc_int32_t code, void*) { return 0x300 <= code && code < 0x370 ? 0xad : code; };
  return mapped(decomposed(folded(name)), UTF8PROC_COMPOSE | UTF8PROC_IGNORE, hide);
}

std::multiset<std::string> words_of_name(std::string_view name) {
  std::string plain = without_accents(name);
  // Moodle drops these from the names in a download.
  std::erase_if(plain, [](char byte) { return std::string_view(R"('"`/\&:<>|*?)").find(byte) != std::string::npos; });
  std::multiset<std::string> words;
  for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
    end = std::min(plain.find_first_of(" ,._-", start), plain.size());
    if (end > start) words.insert(plain.substr(start, end - start));
  }
  return words;
}

ComparableName::ComparableName(std::string_view name) : words_(words_of_name(name)), letters_(without_accents(name)) {
  std::erase_if(letters_, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
}

bool ComparableName::is_same_as(const ComparableName& other) const {
  if (letters_.empty() || letters_.size() != other.letters_.size()) return false;
  // Moving the last name to the front rotates the letters.
  return words_ == other.words_ || (letters_ + letters_).find(other.letters_) != std::string::npos;
}

bool ComparableName::is_part_of(const ComparableName& other) const {
  constexpr std::size_t kShortestTelling = 3;
  if (words_.empty()) return false;
  if (std::includes(other.words_.begin(), other.words_.end(), words_.begin(), words_.end())) return true;
  const auto is_inside = [&other](const std::string& word) { return other.letters_.find(word) != std::string::npos; };
  if (other.words_.size() != 1 || letters_.size() < kShortestTelling) return false;
  if (words_.size() > 1) return std::all_of(words_.begin(), words_.end(), is_inside);
  return other.letters_.starts_with(letters_) || other.letters_.ends_with(letters_);
}

bool ComparableName::overlaps(const ComparableName& other) const {
  return is_same_as(other) || is_part_of(other) || other.is_part_of(*this);
}

std::string shown_name(std::string name) {
  std::replace(name.begin(), name.end(), '\t', ' ');
  return harmless(name);
}

}  // namespace reversi::marking::gradebook
