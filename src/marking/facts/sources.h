#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/facts.h"
#include "marking/facts/outline.h"

namespace reversi::check {

[[nodiscard]] bool is_judged(std::string_view function);

/// Whether it defines some of the assignment's functions, and is not named as a test, a backup or the skeleton.
[[nodiscard]] bool looks_like_solution(const SourceFile& file, const Outline& outline);

/// The files of a submission as one program. They must outlive it.
class Sources {
 public:
  /// Of several programs, such as a test driver or the skeleton left beside the solution, it picks the likeliest.
  explicit Sources(const std::vector<SourceFile>& files);

  [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }
  [[nodiscard]] const Outline& outline(std::size_t file) const { return outlines_[file]; }

  /// The files to compile. The first defines most of the assignment's functions.
  [[nodiscard]] const std::vector<std::string>& units() const { return units_; }
  [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }

  /// One of those that might as well be the solution, or nothing.
  [[nodiscard]] const std::string& rival() const { return rival_; }

  /// Null if the program has no such function that we can see.
  [[nodiscard]] const Definition* definition(std::string_view function) const;
  [[nodiscard]] Place place_of(std::string_view function) const;
  [[nodiscard]] std::string function_at(const Place& place) const;

  /// Where the program has a `#define NDEBUG`, if it has.
  [[nodiscard]] Place ndebug_place() const;

  /// The function, and all that it calls at any depth but for the assignment's other functions.
  [[nodiscard]] std::vector<const Definition*> with_helpers(std::string_view function) const;

  /// Whether the function or its own helpers use one of the words. Recursion counts as "while".
  [[nodiscard]] bool uses(std::string_view function, std::initializer_list<std::string> words) const;

 private:
  struct Found {
    std::size_t file;
    const Definition* definition;
  };

  [[nodiscard]] bool is_included(std::size_t file) const;
  [[nodiscard]] const Found* find(std::string_view function) const;
  bool take_unit(std::size_t file);

  const std::vector<SourceFile>& files_;
  std::vector<Outline> outlines_;
  std::vector<std::string> units_;
  std::vector<std::string> left_out_;
  std::string rival_;
  std::vector<Found> definitions_;
};

}  // namespace reversi::check
