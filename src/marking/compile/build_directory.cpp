#include "marking/compile/build_directory.h"

#include <set>

#include "marking/compile/remarks.h"
#include "support/io/files.h"

namespace reversi::marking {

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

Compilation BuildDirectory::compile(const std::string& name, Build build, const std::vector<std::string>& more) const {
  std::vector<std::string> arguments = flags_;
  arguments.insert(arguments.end(), {build == Build::kDebug ? "-UNDEBUG" : "-DNDEBUG", "-o", folder_.path(name)});
  // Before gcc 10 a variable could be defined in a header.
  if (sources_.units().size() > 1) arguments.emplace_back("-fcommon");
  arguments.insert(arguments.end(), {"-x", "c"});
  for (const std::string& unit : sources_.units()) arguments.push_back(root() + '/' + unit);
  arguments.insert(arguments.end(), {"-x", "none"});
  arguments.insert(arguments.end(), more.begin(), more.end());
  arguments.emplace_back("-lm");
  return compiler_.run(arguments, folder_);
}

Compilation BuildDirectory::build(const std::string& name, Build build, std::vector<std::string> more) const {
  for (std::string& argument : stack_arguments(folder_)) more.push_back(std::move(argument));
  return compile(name, build, more);
}

Compilation BuildDirectory::build_library(const std::string& name, Build build, std::vector<std::string> more) const {
  more.insert(more.end(), {"-shared", "-fPIC", "-fvisibility=hidden"});
  return compile(name, build, more);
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

Executable BuildDirectory::executable(const std::string& name) const {
  const Definition* main = sources_.definition("main");
  return {folder_.path(name), &compiler_.sandbox(), true, main != nullptr && main->is_void, false};
}

std::string BuildDirectory::cleaned(std::string_view text) const {
  return without_root(without_root(text, root()), folder_.path());
}

}  // namespace reversi::marking
