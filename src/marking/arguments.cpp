#include "marking/arguments.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "check/judge/pairs.h"
#include "intake/submission.h"
#include "io/failure.h"
#include "io/files.h"
#include "io/format.h"

namespace reversi::check {
namespace {

/// On a memory stick or a Windows drive every file may be run, so there the name and the first bytes have to tell.
bool looks_like_test_file(const std::string& path) {
  const std::string start = has_name_of_test(path) ? first_bytes(path) : "";
  return !start.empty() && !start.starts_with("#!") && start.find('\0') == std::string::npos;
}

/// False for what is missing, so that a mistyped program is reported as one.
bool is_data(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return path == "-";
  return !S_ISREG(status.st_mode) || access(path.c_str(), X_OK) != 0 || looks_like_test_file(path);
}

/// True for what is missing, or cannot be looked into without using it up.
bool may_be_input(const std::string& path, ReadingRules rules) {
  struct stat status {};
  if (intake::is_c_name(path) || is_folder(path)) return false;
  if (stat(path.c_str(), &status) != 0) return lstat(path.c_str(), &status) != 0;
  if (!S_ISREG(status.st_mode) || has_name_of_test(path)) return true;
  if (access(path.c_str(), R_OK) != 0) return false;
  TestCase test;
  test.input = Document::of_file(path);
  test.rules = rules;
  return BoardCursor(test).at(0) != nullptr;
}

/// A student's folder may hold the assignment's test_in and test_out. After other folders it is one more submission.
bool is_folder_of_tests(const std::vector<std::string>& sources) try {
  const std::string& folder = sources.back();
  if (find_pairs(folder).pairs.empty()) return false;
  if (intake::load_submission(folder).files.empty()) return true;
  if (std::any_of(sources.begin(), sources.end() - 1, is_folder)) return false;
  print_err("reversi: warning: {} holds pairs and is taken for the tests; name it first to mark its C files\n",
            visible(folder));
  return true;
} catch (const Failure&) {
  return false;
}

std::size_t files_after_sources(const Job& job) {
  const std::vector<std::string>& list = job.sources;
  if (list.size() < 2 || intake::is_c_name(list.back())) return 0;
  if (is_folder(list.back())) return is_folder_of_tests(list) ? 1 : 0;
  if (list.size() > 2 && may_be_input(list[list.size() - 2], job.rules)) return 2;
  return may_be_input(list.back(), job.rules) ? 1 : 0;
}

std::size_t files_after_programs(const std::vector<std::string>& list) {
  std::size_t count = 0;
  while (count < 2 && count + 1 < list.size() && is_data(list[list.size() - 1 - count])) ++count;
  return count;
}

}  // namespace

bool take_back_files(Job& job) {
  if (!job.files.empty()) return false;
  std::vector<std::string>& list = job.programs.empty() ? job.sources : job.programs;
  const std::size_t count = job.programs.empty() ? files_after_sources(job) : files_after_programs(list);
  job.files.assign(list.end() - static_cast<std::ptrdiff_t>(count), list.end());
  list.resize(list.size() - count);
  return count > 0;
}

}  // namespace reversi::check
