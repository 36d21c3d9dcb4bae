#include "marking/compile/program.h"

#include <algorithm>
#include <tuple>

#include "checker/compare/diff.h"
#include "checker/judge/quote.h"
#include "marking/compile/fix_its.h"
#include "marking/compile/hooks.h"
#include "marking/compile/remarks.h"

namespace reversi::marking {
namespace {

/// A repair is built without warnings, which could crowd the error out.
enum class Attempt { kAsHandedIn, kRepair };

Program attempt_build(const Compiler& compiler, Sources sources, Attempt attempt = Attempt::kAsHandedIn) {
  Program program;
  program.sources = std::make_unique<const Sources>(std::move(sources));
  program.directory = std::make_unique<BuildDirectory>(compiler, *program.sources);
  BuildDirectory& directory = *program.directory;
  const Compilation built =
      attempt == Attempt::kRepair ? directory.build_doubtful_program({"-w"}) : directory.build_program();
  if (built.succeeded) return program;
  program.errors = read_errors(built.messages, directory.root(), *program.sources);
  for (Remark& error : program.errors) error.message = directory.cleaned(error.message);
  // The linker's own words name temporary files, which differ from run to run.
  program.messages =
      formatted("It does not build{}:\n{}\n", built.build == Build::kRelease ? " with NDEBUG" : "",
                program.errors.front().place.file.empty()
                    ? joined(program.errors, "", [](const Remark& one) { return "  " + one.message + '\n'; })
                    : checker::quoted_lines(directory.cleaned(built.messages)));
  return program;
}

/// Greater the further that a build gets past the first error of `before`, and all zero if it does not.
std::tuple<int, int, int> progress_past(const Program& before, const Program& tried) {
  const Remark& error = before.errors.front();
  if (tried.errors.empty()) return {4, 0, 0};
  const Remark& next = tried.errors.front();
  const auto is_same = [&](const Remark& one) {
    return one.place.file == error.place.file && one.message == error.message;
  };
  const bool is_gone = std::none_of(tried.errors.begin(), tried.errors.end(), is_same);
  // To lack another name in its place is no nearer.
  if (before.only_fails_to_link() && tried.errors.size() >= before.errors.size()) return {};
  if (tried.only_fails_to_link()) return {is_gone ? 3 : 0, is_gone ? -static_cast<int>(tried.errors.size()) : 0, 0};
  if (error.place.file.empty() || next.place.file.empty()) return {};
  if (next.place.file != error.place.file) return {is_gone ? 1 : 0, 0, 0};
  // What was put in has moved the same token a little to the right.
  constexpr int kLongestShift = 4;
  const bool is_later =
      std::pair(next.place.line, next.column) > std::pair(error.place.line, error.column + kLongestShift);
  return is_later ? std::tuple(2, next.place.line, next.column) : std::tuple(0, 0, 0);
}

/// Fixes the first error in the way that gets furthest. False if none gets past it.
bool fix_first_error(const Compiler& compiler, Program& program, int& builds_left) {
  const Remark error = program.errors.front();
  Program best;
  std::tuple<int, int, int> furthest{};
  for (const FixIt& fix_it : fix_its_for(*program.sources, error)) {
    if (--builds_left < 0) break;
    std::vector<std::string> headers = program.sources->headers();
    if (!fix_it.header.empty()) headers.push_back(fix_it.header);
    const bool is_strict = fix_it.is_strict || program.sources->is_strict();
    Program tried = attempt_build(compiler, Sources(program.sources->spliced(fix_it.splices), headers, is_strict),
                                  Attempt::kRepair);
    const auto progress = progress_past(program, tried);
    if (progress <= furthest) continue;
    furthest = progress;
    best = std::move(tried);
    best.repairs = program.repairs;
    if (!fix_it.what.empty()) best.repairs.push_back({fix_it.place, "", visible(fix_it.what)});
    if (best.errors.empty()) break;
  }
  if (best.sources) program = std::move(best);
  return furthest > std::tuple(0, 0, 0);
}

std::string diff_between(const Sources& before, const Sources& after) {
  std::string diff;
  for (std::size_t index = 0; index < before.files().size(); ++index) {
    const SourceFile& file = before.files()[index];
    std::string text = after.files()[index].text;
    for (const std::string& header : after.headers()) {
      if (file.name == after.units().front()) text.insert(0, formatted("#include <{}>\n", header));
    }
    if (text != file.text) diff += checker::source_diff({file.name, file.text}, {"as repaired", text});
  }
  return diff;
}

/// The program as it was, unless all that stops the compiler can be fixed.
Program repaired(const Compiler& compiler, Program broken) {
  constexpr std::size_t kMostRepairs = 12;
  constexpr std::size_t kMostBytesBuilt = 4 * kMebibyte;
  std::size_t bytes = 1;
  for (const SourceFile& file : broken.sources->files()) bytes += file.text.size();
  int builds_left = static_cast<int>(std::clamp<std::size_t>(kMostBytesBuilt / bytes, 8, 200));
  Program program = attempt_build(compiler, broken.sources->with({}), Attempt::kRepair);
  // $CC makes errors of them.
  if (program.errors.empty()) return broken;
  broken.errors = program.errors;
  broken.messages = program.messages;
  while (!program.errors.empty() && program.repairs.size() < kMostRepairs &&
         fix_first_error(compiler, program, builds_left)) {
  }
  if (!program.errors.empty() && !program.only_fails_to_link()) return broken;
  if (!program.repairs.empty()) program.repair_diff = diff_between(*broken.sources, *program.sources);
  return program;
}

std::string refusal_of_cpp(const Sources& sources) {
  constexpr std::array kSigns{"<iostream>", "<cstdio>", "<cstdlib>", "<cassert>", "<vector>", "using namespace std"};
  for (const SourceFile& file : sources.files()) {
    const auto has = [&](const char* sign) { return file.text.find(sign) != std::string::npos; };
    if (std::any_of(kSigns.begin(), kSigns.end(), has))
      return visible(file.name) + " is C++, and the assignment is in C";
  }
  return "";
}

/// Builds the program again, if it has traces, recursions or pauses to cut short.
void throttle(const Compiler& compiler, Program& program) {
  const std::vector<Splice> hooks = program_hooks(*program.sources);
  if (hooks.empty() && !pauses(*program.sources)) return;
  auto throttled = std::make_unique<BuildDirectory>(compiler, *program.sources, hooks);
  std::vector<std::string> more = throttle_arguments(*throttled);
  more.emplace_back("-w");
  if (throttled->build_program(more).succeeded) program.directory = std::move(throttled);
}

}  // namespace

bool Program::only_fails_to_link() const {
  const auto says = [this](const char* words) { return errors.front().message.find(words) != std::string::npos; };
  return !errors.empty() && errors.front().place.file.empty() && (says("undefined") || says("linker command failed"));
}

bool Program::only_lacks_assigned_functions() const {
  return only_fails_to_link() && std::all_of(errors.begin(), errors.end(), [](const Remark& error) {
           const std::string name = name_in_link_error(error);
           return is_given_function(name) || std::count(kFunctionNames.begin(), kFunctionNames.end(), name) > 0;
         });
}

Program build_program(const Compiler& compiler, std::vector<SourceFile> files) {
  const Sources handed_in(std::move(files));
  Program program;
  program.refusal = handed_in.units().empty() ? "it holds no C file to compile" : intake::why_empty(handed_in.files());
  if (!program.refusal.empty()) return program;
  std::vector<Splice> switches;
  Place ndebug;
  for (const Outline* outline : handed_in.outlines()) {
    if (outline->ndebug.empty()) continue;
    switches.push_back(put_instead(outline->ndebug, ""));
    ndebug = handed_in.place_of(outline->ndebug.front());
  }
  program = attempt_build(compiler, handed_in.with(switches));
  // An assertion that was never compiled may not compile. The student did not hand that in.
  if (!program.errors.empty() && !switches.empty()) {
    if (Program as_it_is = attempt_build(compiler, handed_in.with({})); as_it_is.errors.empty()) {
      program = std::move(as_it_is);
      ndebug = {};
    }
  }
  if (!program.errors.empty()) {
    compiler.require_working();
    program.refusal = refusal_of_cpp(*program.sources);
    if (program.refusal.empty()) program = repaired(compiler, std::move(program));
  }
  program.ndebug = ndebug;
  if (program.errors.empty()) throttle(compiler, program);
  return program;
}

}  // namespace reversi::marking
