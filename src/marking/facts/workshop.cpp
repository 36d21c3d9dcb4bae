#include "marking/facts/workshop.h"

#include <set>

#include "io/files.h"
#include "marking/facts/remarks.h"

namespace reversi::check {

Workshop::Workshop(const Compiler& compiler, const Sources& sources) : compiler_(compiler), sources_(sources) {
  std::set<std::string> with_headers;
  for (const SourceFile& file : sources.files()) {
    const std::string path = root() + '/' + file.name;
    const std::string folder = path.substr(0, path.rfind('/'));
    make_folder(folder);
    write_file(path, file.text);
    if (!is_c_name(file.name)) with_headers.insert(folder);
  }
  // The student's Makefile or editor may have had any of them on its path.
  for (const std::string& folder : with_headers) {
    include_flags_.insert(include_flags_.end(), {"-iquote", folder, "-idirafter", folder});
  }
}

void Workshop::replace(const std::string& name, std::string_view text) const { write_file(root() + '/' + name, text); }

std::string Workshop::add(const std::string& name, std::string_view bytes) const {
  write_file(folder_.path(name), bytes);
  return folder_.path(name);
}

Compilation Workshop::build(const std::string& name, Build build, const std::vector<std::string>& more) const {
  std::vector<std::string> arguments = include_flags_;
  arguments.insert(arguments.end(), {build == Build::kDebug ? "-UNDEBUG" : "-DNDEBUG", "-o", folder_.path(name)});
  // Before gcc 10 a variable could be defined in a header.
  if (sources_.units().size() > 1) arguments.emplace_back("-fcommon");
  arguments.insert(arguments.end(), {"-x", "c"});
  for (const std::string& unit : sources_.units()) arguments.push_back(root() + '/' + unit);
  arguments.insert(arguments.end(), {"-x", "none"});
  arguments.insert(arguments.end(), more.begin(), more.end());
  for (std::string& argument : stack_arguments(folder_)) arguments.push_back(std::move(argument));
  arguments.emplace_back("-lm");
  return compiler_.run(arguments, folder_);
}

std::string Workshop::warnings() const {
  std::string messages;
  for (const std::string& unit : sources_.units()) {
    std::vector<std::string> arguments = compiler_.warning_flags();
    arguments.insert(arguments.end(), include_flags_.begin(), include_flags_.end());
    arguments.insert(arguments.end(), {"-UNDEBUG", "-x", "c", root() + '/' + unit});
    messages += compiler_.run(arguments, folder_).messages;
  }
  return messages;
}

Executable Workshop::executable(const std::string& name, bool is_sanitized) const {
  const Definition* main = sources_.definition("main");
  return {folder_.path(name), &compiler_.sandbox(), true, main != nullptr && main->is_void, is_sanitized};
}

std::string Workshop::cleaned(std::string_view text) const {
  return without_root(without_root(text, root()), folder_.path());
}

}  // namespace reversi::check
