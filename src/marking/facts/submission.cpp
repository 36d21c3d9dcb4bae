#include "marking/facts/submission.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <set>

#include "check/judge/document.h"
#include "io/ascii.h"
#include "io/failure.h"
#include "io/format.h"
#include "marking/facts/outline.h"

namespace reversi::check {
namespace {

namespace fs = std::filesystem;

bool has_extension(const std::string& name, std::initializer_list<std::string_view> extensions) {
  const std::string lower = in_lower_case(name);
  return std::any_of(extensions.begin(), extensions.end(), [&](std::string_view one) { return lower.ends_with(one); });
}

bool is_cpp_name(const std::string& name) { return has_extension(name, {".cpp", ".cc", ".cxx", ".c++"}); }

bool is_wanted(const std::string& name) { return is_c_name(name) || has_extension(name, {".h"}); }

/// Hidden files, what a Mac adds to an archive, and CMake's own test programs.
bool is_clutter(const fs::path& path) {
  return std::any_of(path.begin(), path.end(), [](const fs::path& part) {
    return part.string().starts_with('.') || part == "__MACOSX" || part == "CMakeFiles";
  });
}

Submission refusing(std::string reason) { return {{}, std::move(reason), ""}; }

Submission too_large() {
  return refusing(formatted("it has more than {} source files or {} MiB of source", Submission::kMostFiles,
                            Submission::kMostBytes >> 20));
}

/// Reads files until the limits on a submission are passed.
class Loader {
 public:
  explicit Loader(fs::path root) : root_(std::move(root)) {}

  [[nodiscard]] bool is_full() const {
    return bytes_ > Submission::kMostBytes || files.size() > Submission::kMostFiles;
  }

  void add(const std::string& name) {
    FileStream file((root_ / name).string());
    files.push_back({name, decoded_text(file, Submission::kMostBytes)});
    bytes_ += files.back().text.size();
  }

  void add_folder() {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(root_, error), end; !error && entry != end && !is_full();
         entry.increment(error)) {
      const std::string name = entry->path().lexically_relative(root_).string();
      std::error_code ignored;
      if (is_clutter(name)) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(ignored) && is_wanted(name)) {
        add(name);
      } else if (is_cpp_name(name)) {
        files.push_back({name, ""});
      }
    }
    if (error) throw system_failure("read", root_.string(), error.value());
  }

  /// What the files so far include, and so on, as far as it lies under the root.
  void add_included() {
    for (std::size_t index = 0; index < files.size() && !is_full(); ++index) {
      const fs::path folder = fs::path(files[index].name).parent_path();
      for (const std::string& include : outline_of(files[index].text).includes) {
        const fs::path path = (folder / include).lexically_normal();
        const auto is_it = [&](const SourceFile& file) { return file.name == path.string(); };
        std::error_code error;
        if (path.is_absolute() || is_clutter(path) || !fs::is_regular_file(root_ / path, error)) continue;
        if (!is_full() && std::none_of(files.begin(), files.end(), is_it)) add(path.string());
      }
    }
  }

  std::vector<SourceFile> files;

 private:
  fs::path root_;
  std::size_t bytes_ = 0;
};

/// Decodes the files and sorts them.
Submission completed(std::vector<SourceFile> files) {
  std::size_t bytes = 0;
  for (SourceFile& file : files) {
    TextStream stream(file.text);
    file.text = decoded_text(stream, Submission::kMostBytes);
    bytes += file.text.size();
  }
  if (files.size() > Submission::kMostFiles || bytes > Submission::kMostBytes) return too_large();
  std::sort(files.begin(), files.end(), [](const SourceFile& a, const SourceFile& b) { return a.name < b.name; });
  return {std::move(files), "", ""};
}

Submission load_file(const fs::path& path) {
  const std::string name = path.filename().string();
  if (is_cpp_name(name)) return make_submission({{name, ""}});
  Loader loader(path.has_parent_path() ? path.parent_path() : ".");
  loader.add(name);
  SourceFile& file = loader.files.front();
  if (!is_c_name(name)) {
    // Such as reversi.c.txt, which is how Notepad saves it.
    if (outline_of(file.text).definitions.empty() || file.text.find('\0') != std::string::npos) {
      return refusing(visible(name) + " is not a C file");
    }
    file.name += ".c";
  }
  loader.add_included();
  return loader.is_full() ? too_large() : completed(std::move(loader.files));
}

Submission load_folder(const fs::path& path) {
  Loader loader(path);
  loader.add_folder();
  loader.add_included();
  return loader.is_full() ? too_large() : make_submission(std::move(loader.files));
}

}  // namespace

bool is_c_name(const std::string& name) { return has_extension(name, {".c"}); }

Submission make_submission(std::vector<SourceFile> files) {
  std::erase_if(files, [](const SourceFile& file) { return is_clutter(file.name) || file.name.starts_with('/'); });
  if (std::none_of(files.begin(), files.end(), [](const SourceFile& file) { return is_c_name(file.name); })) {
    const auto cpp = std::find_if(files.begin(), files.end(), [](const auto& file) { return is_cpp_name(file.name); });
    return refusing(cpp == files.end() ? "it holds no C file"
                                       : visible(cpp->name) + " is C++, and the assignment is in C");
  }
  std::set<std::string> included;
  for (const SourceFile& file : files) {
    if (!is_wanted(file.name)) continue;
    for (const std::string& include : outline_of(file.text).includes) included.insert(fs::path(include).filename());
  }
  std::erase_if(files, [&](const SourceFile& file) {
    return !is_wanted(file.name) && !included.contains(fs::path(file.name).filename());
  });
  return completed(std::move(files));
}

Submission load_submission(const std::string& path) try {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw system_failure("open", path, error.value());
  if (fs::is_directory(status)) return load_folder(path);
  if (!fs::is_regular_file(status)) return refusing(visible(path) + " is not a regular file");
  Submission submission = load_file(path);
  submission.folder = fs::absolute(path).parent_path().string();
  return submission;
} catch (const Failure& failure) {
  return refusing(failure.what());
}

}  // namespace reversi::check
