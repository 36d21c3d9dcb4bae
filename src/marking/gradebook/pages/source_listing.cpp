#include "marking/gradebook/pages/source_listing.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "core/printing/visible.h"
#include "marking/compile/sources.h"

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

/// This holds the lines that the advice is about, by file: each function, and the helpers, macros and tables that it
/// uses.
using CodeOfAdvice = std::multimap<std::string, Stretch>;

CodeOfAdvice code_of_advice(const Marked& marked) {
  CodeOfAdvice code;
  std::optional<marking::Sources> sources;
  for (const Advice& advice : marked.feedback.advice) {
    code.insert({advice.function.file, {advice.function.line, advice.last_line}});
    for (const Place& place : {advice.function, advice.place}) {
      if (place.line < 1) continue;
      if (!sources) sources.emplace(marked.files);
      const Definition* function = sources->definition(sources->function_at(place));
      for (const Definition* one : sources->with_helpers(function)) {
        if (one != function && is_given_function(one->name)) continue;
        code.insert({sources->place_of(one->whole.front()).file, {one->whole.front().line, one->whole.back().line}});
      }
    }
  }
  return code;
}

/// True if some mistake could be anywhere in the code.
bool needs_all_code(const Marked& marked) {
  return std::any_of(marked.feedback.advice.begin(), marked.feedback.advice.end(),
                     [](const Advice& advice) { return advice.place.line < 1 && advice.function.line < 1; });
}

struct AnnotatedFile {
  AnnotatedFile(const Marked& marked, const CodeOfAdvice& code, const intake::SourceFile& file) {
    // As for a compiler, a lone CR ends a line too.
    for (std::string_view rest = file.text; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
      lines.push_back(rest.substr(0, end));
      rest.remove_prefix(std::min(rest.size(), end + (rest.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    is_shown.resize(lines.size() + 1);
    const auto note = [&](const Place& place, const std::string& message) {
      if (place.file != file.name || place.line < 1 || place.line > static_cast<int>(lines.size())) return;
      show(place.line - kLinesBefore, place.line + kLinesAfter);
      std::vector<std::string>& messages = faults[place.line];
      if (std::find(messages.begin(), messages.end(), message) == messages.end()) messages.push_back(message);
    };
    for (const Advice& advice : marked.feedback.advice)
      note(advice.place.line > 0 ? advice.place : advice.function, advice.title);
    for (const Remark& remark : marked.feedback.remarks) note(remark.place, remark.message);
    for (const auto& [name, stretch] : code) {
      if (name == file.name) show(stretch.first, std::min(stretch.last, stretch.first + kLongestFold));
    }
  }

  void show(int first, int last) {
    for (int number = std::max(first, 1); number <= std::min(last, static_cast<int>(lines.size())); ++number)
      is_shown[number] = true;
  }

  [[nodiscard]] std::vector<Stretch> stretches() const {
    std::vector<Stretch> all;
    for (int number = 1; number <= static_cast<int>(lines.size()); ++number) {
      if (all.empty() || all.back().is_near_fault != is_shown[number])
        all.push_back({number, number, is_shown[number]});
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
  std::vector<bool> is_shown;  ///< It is indexed by line number.
};

Html stretch_html(const AnnotatedFile& file, std::size_t file_index, const Stretch& stretch, bool is_open) {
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
  return html("<details{}><summary class=\"fold\">Lines {} to {}</summary>\n{}</details>\n", is_open ? " open" : "",
              stretch.first, stretch.last, lines);
}

}  // namespace

Html source_html(const Marked& marked) {
  const CodeOfAdvice code = code_of_advice(marked);
  Html all;
  for (std::size_t index = 0; index < marked.files.size(); ++index) {
    const intake::SourceFile& source = marked.files[index];
    const AnnotatedFile file(marked, code, source);
    Html lines;
    for (const Stretch& stretch : file.stretches()) lines += stretch_html(file, index, stretch, needs_all_code(marked));
    all += html("<div class=\"card source\"><h3>{}</h3>\n{}</div>\n", visible(source.name), lines);
  }
  return all;
}

std::string source_text(const Marked& marked) {
  const CodeOfAdvice code = code_of_advice(marked);
  std::string text;
  for (const intake::SourceFile& source : marked.files) {
    const AnnotatedFile file(marked, code, source);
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
