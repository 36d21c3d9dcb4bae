#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "support/text/format.h"

namespace reversi::marking::gradebook {

/// This type holds markup. Only html() makes it, so text cannot become markup by an oversight.
class Html {
 public:
  Html() = default;

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  [[nodiscard]] bool empty() const { return markup_.empty(); }

  /// The pattern has fmt's syntax. Numbers and Html are put in as they are, and any other argument as text.
  template <class... Arguments>
  friend Html html(const char* pattern, const Arguments&... arguments);

  /// Returns a whole page with the style sheet. Only a `sortable` one may run a script.
  friend std::string html_document(std::string_view title, const Html& body, bool sortable);

 private:
  static std::string inserted(std::string_view text);
  static std::string_view inserted(const Html& html) { return html.markup_; }
  template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
  static Number inserted(Number number) {
    return number;
  }

  std::string markup_;
};

template <class... Arguments>
[[nodiscard]] Html html(const char* pattern, const Arguments&... arguments) {
  Html made;
  made.markup_ = [pattern](const auto&... values) {
    return formatted_from(pattern, fmt::make_format_args(values...));
  }(Html::inserted(arguments)...);
  return made;
}

[[nodiscard]] std::string html_document(std::string_view title, const Html& body, bool sortable);

/// A screen shows `content` only once the summary has been clicked, and paper always shows it.
[[nodiscard]] Html folded(std::string_view summary, const Html& content);

/// Returns a section under a heading, or nothing if `content` is empty.
[[nodiscard]] Html section(std::string_view title, const Html& content);

/// Returns a card with these phrases, or nothing if there are none.
[[nodiscard]] Html bullet_list(const std::vector<std::string>& phrases);

/// Returns a bar that is filled to `earned` of `out_of`.
[[nodiscard]] Html meter(double earned, double out_of);

/// Capitalises one of the checker's phrases, unless it starts with a name from the code.
[[nodiscard]] std::string capitalised(std::string phrase);

/// Escapes a relative path for use as the value of href.
[[nodiscard]] std::string link_to(std::string_view path);

}  // namespace reversi::marking::gradebook
