#include "marking/compile/remarks.h"

#include <algorithm>
#include <charconv>

#include "checker/compare/tolerance.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

constexpr std::size_t kPlenty = 20;

/// What follows `sign` in the line, if it is there.
std::optional<std::string_view> after(std::string_view line, std::string_view sign) {
  const std::size_t at = line.find(sign);
  return at == std::string_view::npos ? std::nullopt : std::optional(line.substr(at + sign.size()));
}

/// A remark at the first of the submission's files that the line names with a line number.
Remark remark_at(std::string_view line, const std::string& root, const Sources& sources, std::string_view message) {
  constexpr std::size_t kLongest = 300;
  Remark remark{{}, "", visible(without_root(message, root).substr(0, kLongest))};
  const std::string_view path = after(line, root + '/').value_or("");
  for (const SourceFile& file : sources.files()) {
    if (!path.starts_with(file.name + ':')) continue;
    const char* const end = path.data() + path.size();
    const char* const colon = std::from_chars(path.data() + file.name.size() + 1, end, remark.place.line).ptr;
    if (colon != end) std::from_chars(colon + 1, end, remark.column);
    if (remark.place.line > 0) remark.place.file = file.name;
  }
  remark.function = sources.function_at(remark.place);
  return remark;
}

void move_to(const Remark& other, Remark& remark) {
  remark = {other.place, other.function, remark.message, other.column};
}

/// `report` starts with ASan's name for the error.
std::string in_plain_words(std::string_view report) {
  const std::string_view kind = report.substr(0, report.find(' '));
  if (kind == "stack-overflow")
    return std::string(kStackOverflow) + ", by endless recursion or by huge local variables";
  if (kind == "SEGV") return "it uses an invalid pointer (segmentation fault)";
  if (kind.ends_with("flow")) return formatted("it reads or writes outside an array ({})", kind);
  return formatted("it misuses memory ({})", report.substr(0, report.find(" on ")));
}

std::string without_addresses(std::string_view message) {
  std::string text(message);
  for (std::size_t at = 0; (at = text.find(" 0x")) != std::string::npos;) {
    text.erase(at, text.find(' ', at + 1) - at);
  }
  return text;
}

}  // namespace

std::string without_root(std::string_view text, const std::string& root) {
  std::string kept;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(root + '/', from)) != std::string::npos; from = at + root.size() + 1) {
    kept.append(text, from, at - from);
  }
  return kept.append(text, from);
}

void add_remark(std::vector<Remark>& remarks, Remark remark) {
  const auto is_same = [&](const Remark& other) {
    return other.place == remark.place && other.message == remark.message;
  };
  if (remarks.size() < kPlenty && std::none_of(remarks.begin(), remarks.end(), is_same)) {
    remarks.push_back(std::move(remark));
  }
}

void add_fault(std::vector<Remark>& faults, const Remark& fault) {
  const auto is_beside = [&](const Remark& other) { return other.place == fault.place; };
  if (std::none_of(faults.begin(), faults.end(), is_beside)) add_remark(faults, fault);
}

std::vector<Remark> read_errors(std::string_view messages, const std::string& root, const Sources& sources) {
  std::vector<Remark> errors;
  Remark* last = nullptr;
  for (std::string_view rest = messages; !rest.empty() && errors.size() < kPlenty;
       rest.remove_prefix(checker::first_line(rest).bytes)) {
    const std::string_view line = checker::first_line(rest).text;
    // gcc reports an error in a macro's text there, and clang where the macro is used.
    const bool is_in_macro = last != nullptr && last->function.empty() && after(line, ": note: in expansion of macro");
    if (is_in_macro && line.starts_with(root)) move_to(remark_at(line, root, sources, ""), *last);
    const std::size_t start =
        std::min({line.find("error: "), line.find("undefined reference"), line.find("multiple definition")});
    if (start == std::string_view::npos || line.starts_with(' ')) continue;
    // The linker has said why, and names its own temporary files.
    const bool only_repeats =
        !errors.empty() && (after(line, "ld returned") || after(line, "more undefined references") ||
                            after(line, "linker command failed"));
    const std::size_t known = errors.size();
    if (!only_repeats) add_remark(errors, remark_at(line, root, sources, line.substr(start, line.find("; /") - start)));
    last = errors.size() > known ? &errors.back() : nullptr;
  }
  // gcc reports a macro's missing bracket at the end of the file, and then stumbles over the macro's name.
  if (errors.size() > 1 && errors[0].message.starts_with("error: unterminated argument list"))
    move_to(errors[1], errors[0]);
  if (errors.empty()) errors.push_back(remark_at("", root, sources, checker::first_line(messages).text));
  return errors;
}

std::vector<Remark> read_warnings(std::string_view messages, const std::string& root, const Sources& sources) {
  std::vector<Remark> warnings;
  bool may_add_hint = false;
  for (std::string_view rest = messages; !rest.empty() && warnings.size() < kPlenty;
       rest.remove_prefix(checker::first_line(rest).bytes)) {
    const std::string_view line = checker::first_line(rest).text;
    if (!line.starts_with(root)) continue;
    if (const std::optional<std::string_view> hint = after(line, ": note: include "); hint && may_add_hint) {
      warnings.back().message += "; include " + visible(*hint);
      may_add_hint = false;
    } else if (const std::optional<std::string_view> message = after(line, ": warning: ")) {
      const std::size_t before = warnings.size();
      // gcc follows an implicit declaration with a second warning that adds nothing.
      if (!message->starts_with("incompatible implicit declaration")) {
        add_remark(warnings, remark_at(line, root, sources, "warning: " + std::string(*message)));
      }
      may_add_hint = warnings.size() > before;
    }
  }
  return warnings;
}

std::string name_in_link_error(const Remark& error) {
  // The message ends with it, in quotes or not.
  std::string name = error.message.substr(error.message.find_last_of(" `") + 1);
  std::erase(name, '\'');
  return name;
}

void FaultReader::read_line(std::string_view line) {
  if (const std::optional<std::string_view> message = after(line, ": runtime error: ")) {
    end_report();
    const std::string words = message->starts_with("index") ? "it reads or writes outside an array: " : "";
    Remark fault = remark_at(line, root_, sources_, words + without_addresses(*message));
    // The probe's own code stands in for a function, on whatever it is given.
    if (!fault.place.file.empty()) add_remark(faults_, std::move(fault));
  } else if (const std::optional<std::string_view> report = after(line, "ERROR: AddressSanitizer: ")) {
    end_report();
    open_report_ = remark_at("", root_, sources_, in_plain_words(*report));
  } else if (open_report_ && after(line, " #")) {
    Remark located = remark_at(line, root_, sources_, "");
    if (located.place.file.empty()) return;
    located.message = open_report_->message;
    open_report_ = std::move(located);
    end_report();
  } else if (const std::size_t at = line.find("Assertion "); at != std::string_view::npos) {
    assertion_ = remark_at(line, root_, sources_, line.substr(at));
  } else if (line == PROBE_INPUT_ENDED) {
    is_after_input_ = true;
  } else if (line.empty()) {
    // Further stacks tell where the memory came from.
    end_report();
  }
}

void FaultReader::end_report() {
  if (!open_report_) return;
  const Remark fault = *std::exchange(open_report_, std::nullopt);
  // When the input has ended, the skeleton's reader goes on with a buffer that nothing was read into. The sanitizer
  // does not always find the line.
  const Definition* reader = sources_.function(PROBE_READ_GAME_BOARD);
  const bool may_be_in_reader = fault.place.file.empty() ? fault.message.ends_with("(stack-buffer-overflow)")
                                                         : reader != nullptr && fault.function == reader->name;
  if (!std::exchange(is_after_input_, false) || !may_be_in_reader) add_remark(faults_, fault);
}

std::vector<Remark> FaultReader::take_faults() {
  end_report();
  return std::exchange(faults_, {});
}

}  // namespace reversi::marking
