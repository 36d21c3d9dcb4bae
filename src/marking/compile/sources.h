#pragma once

// This treats the files of a submission as one program, and is the only way to rewrite them.

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "marking/compile/outline.h"
#include "marking/compile/probe/probe.h"
#include "marking/intake/submission.h"
#include "marking/place.h"

namespace reversi::marking {

using intake::SourceFile;

inline constexpr std::array<std::string_view, PROBE_FUNCTIONS> kFunctionNames{
    "checkstate", "canPlayAt", "numReverseDirection", "numAllReverse", "readGameBoard"};

/// A splice puts `text` in place of `old`, which views one of the files and may be empty.
struct Splice {
  std::string_view old;
  std::string text;
};

[[nodiscard]] inline Splice put_before(const Token& token, std::string text) {
  return {token.text.substr(0, 0), std::move(text)};
}
[[nodiscard]] inline Splice put_after(const Token& token, std::string text) {
  return {token.text.substr(token.text.size()), std::move(text)};
}

/// It keeps the line ends that stood among the tokens, so that no later line changes its number.
[[nodiscard]] Splice put_instead(Tokens tokens, std::string text);

/// Its tokens view its own files, so it can be moved and not copied.
class Sources {
 public:
  /// Of several programs, such as a test driver or the skeleton left beside the solution, it picks the likeliest.
  /// `headers` are standard ones, to be included ahead of each file. `is_strict` asks for ISO C, without GNU's names.
  explicit Sources(std::vector<SourceFile> files, std::vector<std::string> headers = {}, bool is_strict = false);
  Sources(Sources&&) = default;
  Sources& operator=(Sources&&) = default;

  [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }
  [[nodiscard]] const std::vector<std::string>& headers() const { return headers_; }
  [[nodiscard]] bool is_strict() const { return is_strict_; }

  /// Returns the files to compile. The first defines most of the assignment's functions.
  [[nodiscard]] const std::vector<std::string>& units() const { return units_; }
  [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }

  /// Returns a file that was left out although it might as well be the solution, or nothing.
  [[nodiscard]] const std::string& rival() const { return rival_; }

  /// Returns the outlines of the files to compile, and of the files that they may include.
  [[nodiscard]] const std::vector<const Outline*>& outlines() const { return used_; }
  [[nodiscard]] const Outline& outline_of_file(std::string_view name) const;

  /// These are null if the program has no such thing that we can see.
  [[nodiscard]] const Definition* definition(std::string_view name) const;
  [[nodiscard]] const Definition* function(int which) const { return functions_.at(which); }

  /// Returns the definition and all that it uses at any depth, except for the assignment's other functions.
  [[nodiscard]] std::vector<const Definition*> with_helpers(const Definition* start) const;
  [[nodiscard]] bool uses(const Definition* start, std::initializer_list<std::string_view> words) const;

  /// Returns false if no call of the four judged functions can leave anything behind in a static or global variable.
  [[nodiscard]] bool may_keep_state() const;

  [[nodiscard]] Place place_of(const Token& token) const;
  [[nodiscard]] std::string function_at(const Place& place) const;

  /// Splices at one place go in in their order. They must not overlap.
  [[nodiscard]] std::vector<SourceFile> spliced(std::vector<Splice> splices) const;
  [[nodiscard]] Sources with(std::vector<Splice> splices) const {
    return Sources(spliced(std::move(splices)), headers_, is_strict_);
  }

 private:
  void choose_units();
  [[nodiscard]] bool is_included(std::size_t file) const;
  [[nodiscard]] bool clashes(std::size_t file) const;
  void use(std::size_t file);
  [[nodiscard]] const Definition* find_function(int which) const;

  std::vector<SourceFile> files_;
  std::vector<std::string> headers_;
  bool is_strict_;
  std::vector<Outline> outlines_;
  std::vector<const Outline*> used_;
  std::vector<std::string> units_;
  std::vector<std::string> left_out_;
  std::string rival_;
  std::map<std::string_view, const Definition*> definitions_;
  std::array<const Definition*, PROBE_FUNCTIONS> functions_{};
};

}  // namespace reversi::marking
