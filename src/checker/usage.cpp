#include "checker/usage.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <string>
#include <utility>

#include "checker/judge/content.h"
#include "checker/judge/test_case.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::checker {
namespace {

using Words = std::vector<std::string>;

/// Such as test_in for test_out, if there is such a file.
std::string counterpart(std::string path, std::string_view word, std::string_view other_word, const char* otherwise) {
  const std::size_t at = path.rfind(word);
  return at != std::string::npos && is_plain_file(path.replace(at, word.size(), other_word)) ? path : otherwise;
}

/// The arguments that were given, less the files and --actual.
Words other_arguments(const Job& job) {
  Words words = job.arguments;
  for (const std::string& file : job.files) {
    const auto last = std::find(words.rbegin(), words.rend(), file);
    if (last != words.rend()) words.erase(std::prev(last.base()));
  }
  if (const auto option = std::find(words.begin(), words.end(), "--actual"); words.end() - option > 1) {
    words.erase(option, option + 2);
  }
  std::erase_if(words, [](const std::string& word) { return word == "--" || word.starts_with("--actual="); });
  return words;
}

Failure misuse(const Job& job, const std::string& fault, const std::optional<std::string>& actual, const Words& files) {
  const auto as_word = [](const std::string& path) { return path == "-" ? path : shell_quoted_path(path); };
  std::string command = "reversi check";
  for (const std::string& word : other_arguments(job)) command += ' ' + shell_quoted(word);
  if (actual) command += " --actual " + as_word(*actual);
  if (job.runs_programs() && !files.empty()) command += " --";
  for (const std::string& file : files) command += ' ' + as_word(file);
  return Failure(formatted("{}; try: {}", fault, command));
}

/// The option that a solution among the files should have had, or null for any other file.
const char* option_for(const std::string& path) {
  if (path.ends_with(".c") && content_of_path(path) != Content::kBoards) return "--source";
  // A memory stick or a Windows folder makes every file executable, so the start of a script or binary counts too.
  const std::string start = first_bytes(path);
  const bool is_code = start.starts_with("#!") || start.starts_with("\177ELF") || start.starts_with("\xcf\xfa\xed\xfe");
  return is_code && access(path.c_str(), X_OK) == 0 && content_of_path(path) == Content::kUnknown ? "--program"
                                                                                                  : nullptr;
}

void refuse_solution_among_files(const Job& job) {
  for (const std::string& path : job.files) {
    const char* option = path == "-" ? nullptr : option_for(path);
    if (option == nullptr) continue;
    Job meant = job;
    meant.programs = {path};
    meant.arguments = other_arguments(job);
    meant.arguments.insert(meant.arguments.end(), {option, path});
    Words files = std::exchange(meant.files, {});
    std::erase(files, path);
    throw misuse(meant, formatted("{} is a program, not boards or output", visible(path)), std::nullopt, files);
  }
}

Failure too_many_files(const Job& job) {
  const std::string fault = formatted("found {} files, expected INPUT and EXPECTED, or one folder", job.files.size());
  Words inputs;
  Words outputs;
  for (const std::string& file : job.files) {
    (content_of_path(file) == Content::kBoards ? inputs : outputs).push_back(file);
  }
  if (!job.has_subject() && inputs.size() == 1 && outputs.size() == 2) {
    if (outputs[0] == counterpart(inputs[0], "in", "out", "")) std::swap(outputs[0], outputs[1]);
    return misuse(job, fault, outputs[0], {inputs[0], outputs[1]});
  }
  if (job.actual) return misuse(job, fault, job.actual, {"INPUT", "EXPECTED"});
  const std::string folder = std::filesystem::path(job.files[0]).parent_path().string();
  return misuse(job, fault, std::nullopt, {folder.empty() ? "." : folder});
}

std::string output_for_input(const Document& file) {
  return formatted("{} holds output, not boards", visible(file.name()));
}

GivenFiles assign_one(const Job& job) {
  const std::string& path = job.files[0];
  const Document file = Document::of_file(path);
  if (content_of(file) != Content::kOutput) {
    if (job.has_subject()) return {.input = file};
    throw misuse(job, formatted("nothing to compare {} with", visible(file.name())), std::nullopt,
                 {path, counterpart(path, "in", "out", "EXPECTED")});
  }
  if (!job.actual)
    throw misuse(job, output_for_input(file), std::nullopt, {counterpart(path, "out", "in", "INPUT"), path});
  if (content_of_path(*job.actual) == Content::kBoards) throw misuse(job, output_for_input(file), path, {*job.actual});
  return {.expected = file};
}

GivenFiles assign_two(const Job& job) {
  const Words& paths = job.files;
  const Document first = Document::of_file(paths[0]);
  const Document second = Document::of_file(paths[1]);
  const Content first_holds = content_of(first);
  if (content_of(second) == Content::kBoards) {
    const std::string fault = formatted("{} holds boards, not the output expected", visible(second.name()));
    if (first_holds != Content::kBoards) throw misuse(job, fault, job.actual, {paths[1], paths[0]});
    throw misuse(job, fault, job.actual, {paths[0], counterpart(paths[0], "in", "out", "EXPECTED")});
  }
  // What a program leaves when it crashes is of neither kind. As an input, it could not give the answers expected.
  const bool is_output = first_holds == Content::kOutput;
  const bool is_no_input = is_output || (first_holds == Content::kUnknown && test_without_input(second).boards > 0 &&
                                         load_test(first, std::nullopt, job.rules).boards == 0);
  if (is_no_input && !job.has_subject()) return {.expected = second, .actual = first};
  if (!is_output) return {.input = first, .expected = second};
  throw misuse(job, output_for_input(first), job.actual, {counterpart(paths[1], "out", "in", "INPUT"), paths[1]});
}

}  // namespace

GivenFiles assign_files(const Job& job) {
  if (!job.has_subject()) refuse_solution_among_files(job);
  if (job.files.size() > 2) throw too_many_files(job);
  if (std::count(job.files.begin(), job.files.end(), "-") + (job.actual == "-" ? 1 : 0) > 1) {
    throw Failure("only one file can be '-', standard input");
  }
  if (!job.files.empty()) return job.files.size() == 1 ? assign_one(job) : assign_two(job);
  if (job.has_subject()) return {};
  throw Failure(
      "nothing to compare: give INPUT and EXPECTED, two outputs, a folder, --program, --source or --actual\n"
      "Try 'reversi check --help'.");
}

}  // namespace reversi::checker
