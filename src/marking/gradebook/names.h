#pragma once

// People's names in files, in order and in comparisons.

#include <set>
#include <string>
#include <string_view>

namespace reversi::marking::gradebook {

/// A file name without an extension, such as "Student-A-101". It keeps any script, is valid on Windows too, and is not
/// among those `taken`, which are folded(). It is added to them.
[[nodiscard]] std::string page_name(std::string_view name, std::string_view id, std::set<std::string>& taken);

/// Unicode's two ways to write "é".
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] std::string decomposed(std::string_view text);

/// Normalised and case-folded: two names are one if this is the same.
[[nodiscard]] std::string folded(std::string_view name);

/// Also folded(), so that Émile sorts with Emma.
[[nodiscard]] std::string without_accents(std::string_view name);

/// The same for "Émile Roy" and "Roy, Emile".
[[nodiscard]] std::multiset<std::string> words_of_name(std::string_view name);

/// Unlike visible(), this keeps the wide spaces and joiners that some scripts need.
[[nodiscard]] std::string shown_name(std::string name);

}  // namespace reversi::marking::gradebook
