#include "marking/compile/compiler.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "checker/compare/tolerance.h"
#include "checker/judge/quote.h"
#include "probe_text.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/launch/process.h"
#include "support/launch/programs.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::marking {
namespace {

using Words = std::vector<std::string>;

Words compiler_command() {
  const char* variable = std::getenv("CC");
  const std::string command = variable != nullptr ? variable : "";
  const bool is_one_path = command.find('/') != std::string::npos && access(command.c_str(), X_OK) == 0;
  if (command.find_first_not_of(" \t\n") == std::string::npos) return {"cc"};
  Words words = is_one_path ? Words{command} : split_command(command).value_or(Words{command});
  if (words[0].find('/') != std::string::npos) words[0] = absolute_path(words[0]);
  return words;
}

/// The rest of the line that defines `name`, among the compiler's own macros.
std::string macro_value(const std::string& macros, const std::string& name) {
  const std::string start = "#define " + name + ' ';
  const std::size_t at = macros.find(start);
  return at == std::string::npos
             ? ""
             : std::string(checker::first_line(std::string_view(macros).substr(at + start.size())).text);
}

const char* driver_name(bool is_sanitized) { return is_sanitized ? "sanitized-driver" : "driver"; }

}  // namespace

Words stack_arguments(const ScratchFolder& folder) {
  if (granted_stack_bytes() >= kStackBytes) return {};
  write_file(folder.path("stack.c"), kProbeStack);
  return {formatted("-DPROBE_STACK_BYTES={}", kStackBytes), folder.path("stack.c"), "-Wl,--wrap=main", "-pthread"};
}

Words sanitizer_settings(bool names_lines) {
  return {formatted("ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:abort_on_error=0:allocator_may_return_null=1:"
                    "max_allocation_size_mb=1024:detect_stack_use_after_return=0:detect_odr_violation=0:"
                    "print_legend=0:allow_addr2line=1:color=never:symbolize={:d}",
                    names_lines),
          "UBSAN_OPTIONS=color=never:symbolize=0:print_summary=0"};
}

Compiler::Compiler(SandboxMode sandbox, const Words& secrets)
    : words_(compiler_command()), sandbox_(sandbox, {words_[0]}, secrets) {
  choose_flags();
  choose_memory_checks();
}

void Compiler::choose_flags() {
  const std::string macros = attempt({"-dM", "-E", "-x", "c", "/dev/null"}, ScratchFolder()).messages;
  version_ = macro_value(macros, "__VERSION__");
  is_clang_ = !macro_value(macros, "__clang__").empty();
  targets_linux_ = !macro_value(macros, "__linux__").empty();
  const int gcc = is_clang_ ? 0 : std::atoi(macro_value(macros, "__GNUC__").c_str());
  const auto add = [this](const Words& flags) { words_.insert(words_.end(), flags.begin(), flags.end()); };

  // From C23 on, the skeleton's `typedef enum { false, true } boolean` is an error.
  const auto sets_standard = [](const std::string& word) { return word.starts_with("-std=") || word == "-ansi"; };
  chooses_standard_ = std::none_of(words_.begin(), words_.end(), sets_standard);
  if (chooses_standard_) add({"-std=gnu11"});
  add({"-O0", "-U_FORTIFY_SOURCE", "-fno-stack-protector", "-fsigned-char", "-fdiagnostics-color=never"});
  fills_locals_ = is_clang_ || gcc >= 12;
  if (fills_locals_) add({"-ftrivial-auto-var-init=pattern"});
  if (gcc >= 11) add({"-fdiagnostics-column-unit=byte"});
  // Newer compilers have made errors of these warnings.
  if (gcc >= 14) add({"-fpermissive"});
  if (!is_clang_) return;
  add({"-Wno-unknown-warning-option", "-Qunused-arguments"});
  for (const char* warning : {"implicit-function-declaration", "implicit-int", "int-conversion", "return-type",
                              "return-mismatch", "incompatible-pointer-types", "incompatible-function-pointer-types"}) {
    add({std::string("-Wno-error=") + warning});
  }
}

/// Every submission needs the driver, so it also serves as the test of the compiler.
void Compiler::choose_memory_checks() {
  write_file(folder_.path("probe.h"), kProbeHeader);
  write_file(folder_.path("driver.c"), kProbeDriver);
  const Words compile{"-w", "-c", "-o", folder_.path("driver.o"), folder_.path("driver.c")};
  if (const std::string trouble = trouble_building(compile, folder_); !trouble.empty()) throw Failure(trouble);

  // When an endless loop's counter overflows would depend on the machine's speed.
  memory_flags_ = {"-g1", "-fsanitize=address,undefined", "-fno-sanitize=signed-integer-overflow",
                   "-fsanitize-recover=address"};
  // gcc otherwise lets any index pass for an array that ends its struct.
  if (!is_clang_) memory_flags_.emplace_back("-fsanitize=bounds-strict");
  memory_checks_ = MemoryChecks::kSanitizers;
  if (trouble_linking_driver(true).empty() && trouble_starting(driver(true)).empty()) return;

  if (const std::string trouble = trouble_starting(driver(false)); !trouble.empty()) throw Failure(trouble);
  memory_flags_ = {"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"};
  memory_checks_ = MemoryChecks::kTraps;
  Words check = memory_flags_;
  check.insert(check.end(), {"-w", "-fsyntax-only", folder_.path("driver.c")});
  if (attempt(check, folder_).succeeded) return;
  memory_flags_.clear();
  memory_checks_ = MemoryChecks::kNone;
}

/// Only for a program of our own.
bool Compiler::builds_unconfined(const Words& arguments, const ScratchFolder& folder) const {
  Words command = words_;
  command.insert(command.end(), arguments.begin(), arguments.end());
  const Sandbox none;
  return Process(launch_of_tool(command, none, folder, kMostSeconds)).finish().is_clean();
}

std::string Compiler::trouble_building(const Words& arguments, const ScratchFolder& folder) const {
  const Compilation built = attempt(arguments, folder);
  if (built.succeeded) return "";
  if (const auto flaw = flaw_of_script(words_[0])) return formatted("cannot run {}: {}", visible(words_[0]), *flaw);
  std::string lines = checker::quoted_lines(built.messages);
  lines.pop_back();
  if (sandbox_.is_on() && builds_unconfined(arguments, folder)) {
    return formatted(
        "'{}' works, but not in the sandbox, which opens only the system's programs and the installation of the "
        "first word of CC\n{}\nSet CC to the compiler itself, without a wrapper such as ccache. To run the code with "
        "your rights instead, add --sandbox off.",
        visible(words_[0]), lines);
  }
  return formatted("cannot compile with '{}'; set CC to a C compiler\n{}", visible(words_[0]), lines);
}

std::string Compiler::trouble_linking_driver(bool is_sanitized) const {
  Words arguments = stack_arguments(folder_);
  if (is_sanitized) arguments.insert(arguments.end(), memory_flags_.begin(), memory_flags_.end());
  // Checking what the runtime's own libraries need would take half of the linker's time.
  if (targets_linux_) arguments.emplace_back("-Wl,--allow-shlib-undefined");
  arguments.insert(arguments.end(),
                   {kFixedAddress, "-o", folder_.path(driver_name(is_sanitized)), folder_.path("driver.o"), "-ldl"});
  return trouble_building(arguments, folder_);
}

/// Marks would mean nothing if the programs cannot start, as on a file system mounted noexec.
std::string Compiler::trouble_starting(const Executable& program) const {
  const ScratchFolder place;
  Launch launch = launch_of(program, {}, place, sanitizer_settings(false));
  launch.seconds = kMostSeconds;
  Ending ending = Process(launch).finish();
  for (int starts = 1; starts < kMostStarts && !ending.is_clean() && !ending.is_hang(); ++starts)
    ending = Process(launch).finish();
  if (ending.is_clean()) return "";
  return formatted("an empty C program in {} {}; check CC and TMPDIR", visible(place.path()), ending.describe());
}

Executable Compiler::driver(bool is_sanitized) const {
  const std::lock_guard lock(mutex_);
  const std::string path = folder_.path(driver_name(is_sanitized));
  if (!is_plain_file(path)) {
    if (const std::string trouble = trouble_linking_driver(is_sanitized); !trouble.empty()) throw Failure(trouble);
  }
  return {path, &sandbox_, true, false, is_sanitized};
}

Words Compiler::warning_flags() const {
  Words flags(kWarnings.begin(), kWarnings.end());
  flags.emplace_back("-Wno-error");
  // gcc follows values only when it optimises, and its propagation of constants hides an unset counter.
  const Words own = is_clang_ ? Words{"-fsyntax-only"} : Words{"-O1", "-fno-tree-ccp", "-S", "-o", "/dev/null"};
  flags.insert(flags.end(), own.begin(), own.end());
  return flags;
}

std::string Compiler::identity() const {
  return joined(words_, " ") + ' ' + joined(memory_flags_, " ") + ' ' + version_;
}

Compilation Compiler::attempt(const Words& arguments, const ScratchFolder& folder) const {
  Words command = words_;
  command.insert(command.end(), arguments.begin(), arguments.end());
  Process process(launch_of_tool(command, sandbox_, folder, kMostSeconds));
  Compilation compilation{false, process.read_all()};
  const Ending ending = process.finish();
  compilation.succeeded = ending.is_clean();
  if (!ending.is_clean() && (ending.kind != Ending::Kind::kExited || compilation.messages.empty())) {
    compilation.messages += "error: the compiler " + ending.describe() + '\n';
  }
  return compilation;
}

Compilation Compiler::run(const Words& arguments, const ScratchFolder& folder) const {
  Compilation compilation = attempt(arguments, folder);
  if (compilation.succeeded) return compilation;
  // Its messages can quote the source, so they prove nothing about the machine.
  require_sound_machine();
  return compilation;
}

void Compiler::require_working() const {
  const ScratchFolder folder;
  write_file(folder.path("empty.c"), "int main(void) { return 0; }\n");
  const std::string trouble = trouble_building({"-o", folder.path("empty"), folder.path("empty.c")}, folder);
  if (!trouble.empty()) throw Failure(trouble);
}

}  // namespace reversi::marking
