#include "marking/gradebook/pages/source_listing.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "core/printing/visible.h"

namespace reversi::marking::gradebook {
namespace {

constexpr int kLinesBefore = 3;
constexpr int kLinesAfter = 3;
constexpr int kLongestFold = 2000;
constexpr std::size_t kLongestLine = 400;

/// Lines `first` to `last`, counted from 1.
struct Stretch {
  int first = 0;
  int last = 0;
  bool is_near_fault = false;
};

struct AnnotatedFile {
  AnnotatedFile(const Marked& marked, const intake::SourceFile& file) {
    // As for a compiler, a lone CR ends a line too.
    for (std::string_view rest = file.text; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
      lines.push_back(rest.substr(0, end));
      rest.remove_prefix(std::min(rest.size(), end + (rest.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    const auto note = [&](const Place& place, const std::string& message, int last_line = 0) {
      if (place.file != file.name || place.line < 1 || place.line > static_cast<int>(lines.size())) return;
      reach[place.line] = std::max({reach[place.line], place.line + kLinesAfter, last_line});
      std::vector<std::string>& messages = faults[place.line];
      if (std::find(messages.begin(), messages.end(), message) == messages.end()) messages.push_back(message);
    };
    for (const Advice& advice : marked.feedback.advice) {
      // Without a line, the mistake is somewhere in the function, so all of that is shown.
      const bool has_line = advice.place.line > 0;
      note(has_line ? advice.place : advice.function, advice.title, has_line ? 0 : advice.last_line);
    }
    for (const Remark& remark : marked.feedback.remarks) note(remark.place, remark.message);
  }

  [[nodiscard]] std::vector<Stretch> stretches() const {
    std::vector<Stretch> all;
    int shown_until = 0;
    auto fault = faults.begin();
    for (int number = 1; number <= static_cast<int>(lines.size()); ++number) {
      for (; fault != faults.end() && fault->first <= number + kLinesBefore; ++fault) {
        shown_until = std::max(shown_until, reach.at(fault->first));
      }
      const bool is_near = number <= shown_until;
      if (all.empty() || all.back().is_near_fault != is_near) all.push_back({number, number, is_near});
      all.back().last = number;
    }
    return all;
  }

  [[nodiscard]] std::string line(int number) const {
    const std::string_view text = lines[number - 1];
    return harmless(text.substr(0, kLongestLine)) + (text.size() > kLongestLine ? "..." : "");
  }

  std::vector<std::string_view> lines;
  std::map<int, std::vector<std::string>> faults;
  std::map<int, int> reach;  ///< For each of those lines, the last that is shown with it.
};

Html stretch_html(const AnnotatedFile& file, std::size_t file_index, const Stretch& stretch) {
  const int count = stretch.last - stretch.first + 1;
  if (!stretch.is_near_fault && count > kLongestFold)
    return html("<p class=\"fold\">{} lines are left out</p>\n", count);
  Html lines;
  for (int number = stretch.first; number <= stretch.last; ++number) {
    const auto fault = file.faults.find(number);
    if (fault == file.faults.end()) {
      lines += html("<div data-line=\"{}\"><code>{}</code></div>\n", number, file.line(number));
      continue;
    }
    lines += html("<div data-line=\"{0}\" class=\"fault\" id=\"line-{1}-{0}\"><code>{2}</code></div>\n", number,
                  file_index, file.line(number));
    for (const std::string& message : fault->second) lines += html("<p class=\"remark\">{}</p>\n", message);
  }
  if (stretch.is_near_fault || count < 4) return lines;
  return html("<details><summary class=\"fold\">Lines {} to {}</summary>\n{}</details>\n", stretch.first, stretch.last,
              lines);
}

}  // namespace

Html source_html(const Marked& marked) {
  Html all;
  for (std::size_t index = 0; index < marked.files.size(); ++index) {
    const intake::SourceFile& source = marked.files[index];
    const AnnotatedFile file(marked, source);
    Html lines;
    for (const Stretch& stretch : file.stretches()) lines += stretch_html(file, index, stretch);
    all += html("<div class=\"card source\"><h3>{}</h3>\n{}</div>\n", visible(source.name), lines);
  }
  return all;
}

std::string source_text(const Marked& marked) {
  std::string text;
  for (const intake::SourceFile& source : marked.files) {
    const AnnotatedFile file(marked, source);
    for (const Stretch& stretch : file.stretches()) {
      if (!stretch.is_near_fault) continue;
      text += formatted("\n{}\n", visible(source.name));
      for (int number = stretch.first; number <= stretch.last; ++number) {
        const auto fault = file.faults.find(number);
        text += formatted("{} {:4} | {}\n", fault == file.faults.end() ? ' ' : '>', number, file.line(number));
        if (fault == file.faults.end()) continue;
        for (const std::string& message : fault->second) text += formatted("       ^ {}\n", message);
      }
    }
  }
  return text;
}

Html link_to_line(const Marked& marked, const Place& place) {
  for (std::size_t index = 0; index < marked.files.size(); ++index) {
    if (marked.files[index].name != place.file || place.line < 1) continue;
    return html(R"(<a class="place" href="#line-{}-{}">{}</a>)", index, place.line, place_text(place));
  }
  return {};
}

}  // namespace reversi::marking::gradebook
