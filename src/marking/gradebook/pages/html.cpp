#include "marking/gradebook/pages/html.h"

#include <algorithm>

#include "core/printing/visible.h"
#include "gradebook_text.h"
#include "marking/intake/entry.h"

namespace reversi::marking::gradebook {

std::string Html::inserted(std::string_view text) {
  std::string safe;
  for (const char byte : joined(intake::split(text, "\n"), "\n", harmless)) {
    switch (byte) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += byte; break;
    }
  }
  return safe;
}

std::string html_document(std::string_view title, const Html& body, bool sortable) {
  return formatted(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{}">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}{}</body>
</html>
)",
                   sortable ? "; script-src 'unsafe-inline'" : "", Html::inserted(title), embedded::kStyle,
                   body.markup_, sortable ? formatted("<script>\n{}</script>\n", embedded::kSortScript) : "");
}

Html section(std::string_view title, const Html& content) {
  return content.empty() ? Html() : html("<section>\n<h2>{}</h2>\n{}</section>\n", title, content);
}

/// The content follows the element, since older browsers cannot be made to print what a closed one holds.
Html folded(std::string_view summary, const Html& content) {
  return html("<details><summary>{}</summary></details><div class=\"folded\">{}</div>\n", summary, content);
}

Html bullet_list(const std::vector<std::string>& phrases) {
  Html items;
  for (const std::string& phrase : phrases) items += html("<li>{}</li>\n", capitalised(phrase));
  return items.empty() ? Html() : html("<ul class=\"card notes\">\n{}</ul>\n", items);
}

Html meter(double earned, double out_of) {
  const double share = out_of > 0 ? std::clamp(earned / out_of, 0.0, 1.0) : 0;
  const char* const tone = share >= 0.8 ? "high" : share >= 0.5 ? "middle" : "low";
  return html(R"(<span class="meter {}"><i style="width:{:.0f}%"></i></span>)", tone, share * 100);
}

std::string capitalised(std::string phrase) {
  const std::string word = phrase.substr(0, phrase.find(' '));
  const bool is_english = !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz,") == std::string::npos &&
                          word != "checkstate" && word != "main";
  if (is_english) phrase[0] = static_cast<char>(phrase[0] - 'a' + 'A');
  return phrase;
}

std::string link_to(std::string_view path) {
  std::string link;
  for (const char byte : path) {
    const bool is_plain =
        (byte >= '-' && byte <= '9') || (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z') || byte == '_';
    link += is_plain ? std::string(1, byte) : formatted("%{:02X}", static_cast<unsigned char>(byte));
  }
  return link;
}

}  // namespace reversi::marking::gradebook
