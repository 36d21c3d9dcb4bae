#include "marking/identical_work.h"

#include <algorithm>

namespace reversi::marking {
namespace {

/// True if the file's name reads the same in every message and in JSON, and cannot have come from the code. A
/// program that prints __FILE__ may be quoted with the name cut short, and no replacement would find that.
bool can_be_renamed(const SourceFile& file) {
  const auto is_plain = [](char byte) { return ' ' <= byte && byte <= '~' && byte != '"' && byte != '\\'; };
  return file.name.ends_with(".c") && file.name.size() > 2 &&
         std::all_of(file.name.begin(), file.name.end(), is_plain) && file.name.find('/') == std::string::npos &&
         file.text.find(file.name) == std::string::npos && file.text.find("_FILE_") == std::string::npos;
}

}  // namespace

std::string key_of_work(const Submission& submission) {
  const bool is_nameless = submission.files.size() == 1 && can_be_renamed(submission.files[0]);
  std::string key = formatted("{}:{}", submission.refusal.size(), submission.refusal);
  for (const SourceFile& file : submission.files) {
    const std::string name = is_nameless ? "" : file.name;
    key += formatted("{}:{}{}:{}", name.size(), name, file.text.size(), file.text);
  }
  return key;
}

Facts facts_of_copy(const Facts& original, const Submission& copy) {
  if (original.files == copy.files) return original;
  // The name stands in places, diffs and the compiler's messages, and JSON reaches them all.
  const std::string& from = original.files.front().name;
  const std::string& to = copy.files.front().name;
  std::string json = facts_to_json(original);
  for (std::size_t at = 0; (at = json.find(from, at)) != std::string::npos; at += to.size())
    json.replace(at, from.size(), to);
  Facts facts = facts_from_json(json).value();
  facts.files = copy.files;
  return facts;
}

}  // namespace reversi::marking
