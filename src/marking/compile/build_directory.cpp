#include "marking/compile/build_directory.h"

#include <algorithm>
#include <set>

#include "marking/compile/remarks.h"
#include "probe_text.h"
#include "support/io/files.h"

namespace reversi::marking {
namespace {

const char* build_name(Build build) { return build == Build::kDebug ? "debug" : "release"; }

/// The switch calls getenv, and would get the solution's own if it has taken that name.
bool can_switch_assert(const Sources& sources) {
  return std::none_of(sources.outlines().begin(), sources.outlines().end(), [](const Outline* outline) {
    return holds(outline->tokens, "NDEBUG") || holds(outline->tokens, "getenv");
  });
}

}  // namespace

BuildDirectory::BuildDirectory(const Compiler& compiler, const Sources& sources, std::vector<Splice> splices,
                               const std::string& appendix)
    : compiler_(compiler), sources_(sources) {
  std::set<std::string> with_headers;
  for (SourceFile& file : sources.spliced(std::move(splices))) {
    const std::string path = root() + '/' + file.name;
    const std::string folder = path.substr(0, path.rfind('/'));
    if (!appendix.empty() && file.name == sources.units().front())
      file.text += "\n\n#line 1 \"the probe\"\n" + appendix;
    make_folder(folder);
    write_file(path, file.text);
    if (!intake::is_c_name(file.name)) with_headers.insert(folder);
  }
  // The student's Makefile or editor may have had any of them on its path.
  for (const std::string& folder : with_headers) {
    flags_.insert(flags_.end(), {"-iquote", folder, "-idirafter", folder});
  }
  for (const std::string& header : sources.headers()) flags_.insert(flags_.end(), {"-include", header});
  if (sources.is_strict() && compiler.chooses_standard()) flags_.emplace_back("-std=c11");
}

std::string BuildDirectory::add(const std::string& name, std::string_view bytes) const {
  write_file(folder_.path(name), bytes);
  return folder_.path(name);
}

Compilation BuildDirectory::compile(Build build, const std::vector<std::string>& more) const {
  std::vector<std::string> arguments = flags_;
  arguments.insert(arguments.end(),
                   {build == Build::kDebug ? "-UNDEBUG" : "-DNDEBUG", "-o", folder_.path(build_name(build))});
  // Before gcc 10 a variable could be defined in a header.
  if (sources_.units().size() > 1) arguments.emplace_back("-fcommon");
  arguments.insert(arguments.end(), {"-x", "c"});
  for (const std::string& unit : sources_.units()) arguments.push_back(root() + '/' + unit);
  arguments.insert(arguments.end(), {"-x", "none"});
  arguments.insert(arguments.end(), more.begin(), more.end());
  arguments.emplace_back("-lm");
  Compilation compilation = compiler_.run(arguments, folder_);
  compilation.build = build;
  return compilation;
}

/// NDEBUG changes nothing but assert unless the source names it, so most solutions need only one run of the compiler.
/// One that fails is compiled again as it is, so that no message speaks of our header.
Compilation BuildDirectory::compile_both(const std::vector<std::string>& more) {
  if (compiler_.targets_linux() && can_switch_assert(sources_)) {
    make_folder(folder_.path("include"));
    add("include/assert.h", kProbeAssert);
    std::vector<std::string> switchable = more;
    switchable.insert(switchable.end(), {"-isystem", folder_.path("include")});
    switchable.insert(switchable.end(), kWarnings.begin(), kWarnings.end());
    Compilation built = compile(Build::kDebug, switchable);
    has_one_file_ = built.succeeded;
    built_silently_ = built.succeeded && built.messages.empty() && std::count(more.begin(), more.end(), "-w") == 0;
    if (has_one_file_) return built;
  }
  return compile_each(more);
}

Compilation BuildDirectory::compile_each(const std::vector<std::string>& more) const {
  const Compilation debug = compile(Build::kDebug, more);
  return debug.succeeded ? compile(Build::kRelease, more) : debug;
}

Compilation BuildDirectory::build_program(std::vector<std::string> more) {
  for (std::string& argument : stack_arguments(folder_)) more.push_back(std::move(argument));
  return compile_both(more);
}

Compilation BuildDirectory::build_doubtful_program(std::vector<std::string> more) {
  for (std::string& argument : stack_arguments(folder_)) more.push_back(std::move(argument));
  return compile_each(more);
}

Compilation BuildDirectory::build_library(std::vector<std::string> more) {
  more.insert(more.end(), {"-shared", "-fPIC", "-fvisibility=hidden"});
  return compile_both(more);
}

std::vector<Remark> BuildDirectory::warnings() const {
  std::string messages;
  for (const std::string& unit : sources_.units()) {
    std::vector<std::string> arguments = compiler_.warning_flags();
    arguments.insert(arguments.end(), flags_.begin(), flags_.end());
    arguments.insert(arguments.end(), {"-UNDEBUG", "-x", "c", root() + '/' + unit});
    messages += compiler_.run(arguments, folder_).messages;
  }
  return read_warnings(messages, root(), sources_);
}

Executable BuildDirectory::executable(Build build) const {
  const Definition* main = sources_.definition("main");
  Executable program{folder_.path(build_name(has_one_file_ ? Build::kDebug : build)), &compiler_.sandbox(), true,
                     main != nullptr && main->is_void};
  if (build == Build::kRelease) program.settings.emplace_back("PROBE_NDEBUG=1");
  return program;
}

std::string BuildDirectory::cleaned(std::string_view text) const {
  return without_root(without_root(text, root()), folder_.path());
}

}  // namespace reversi::marking
