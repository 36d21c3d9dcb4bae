#pragma once

// These functions compare and sort people's names, and turn them into file names.

#include <set>
#include <string>
#include <string_view>

namespace reversi::marking::gradebook {

/// Returns a file name without an extension, such as "Student-A-101". It keeps any script, is valid on Windows too, and
/// is not among those `taken`, which are folded(). It is added to them.
[[nodiscard]] std::string page_name(std::string_view name, std::string_view id, std::set<std::string>& taken);

/// These convert to Unicode's forms NFC and NFD, in which "é" is one code point or two.
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] std::string decomposed(std::string_view text);

/// Normalises a name and folds its case. Two names are the same if the results are.
[[nodiscard]] std::string folded(std::string_view name);

/// The result is folded() too, so that Émile sorts with Emma.
[[nodiscard]] std::string without_accents(std::string_view name);

/// Gives the same words for "Émile Roy" and "Roy, Emile".
[[nodiscard]] std::multiset<std::string> words_of_name(std::string_view name);

/// A person's name is spelled in many ways: "Ann Lee" is "Lee, Ann" in an export, and "leeann" on Canvas.
class ComparableName {
 public:
  explicit ComparableName(std::string_view name);

  [[nodiscard]] bool is_same_as(const ComparableName& other) const;
  /// Returns true also for "Ann" and "leeann", or for "Ann Lee" and "Ann Lee late".
  [[nodiscard]] bool overlaps(const ComparableName& other) const;
  [[nodiscard]] bool has_word(const std::string& word) const { return words_.contains(word); }

 private:
  [[nodiscard]] bool is_part_of(const ComparableName& other) const;

  std::multiset<std::string> words_;
  std::string letters_;
};

/// Escapes what could harm a terminal. Unlike visible(), this keeps the wide spaces and joiners that some scripts need.
[[nodiscard]] std::string shown_name(std::string name);

}  // namespace reversi::marking::gradebook
