#include "marking/score/advice_list.h"

#include <algorithm>

namespace reversi::marking {

Advice advice_of(std::string title, std::string text, std::string listing, Place place) {
  return {std::move(title), std::move(text), std::move(listing), std::move(place), {}};
}

Advice advice_of(const FunctionFacts& function, const Cause& cause, std::string text) {
  Advice advice = advice_of(formatted("{} {}", function.name, cause.words), std::move(text));
  advice.cause = cause.name;
  advice.function = function.place;
  advice.last_line = function.last_line;
  return advice;
}

Advice unwritten(const FunctionFacts& function) {
  Advice advice = advice_of(function, {"not-implemented", "is not implemented"}, unwritten_problem(function.state));
  advice.place = function.place;
  return advice;
}

std::size_t AdviceList::add(Depth depth, Advice fresh) {
  const auto is_of_code = [](Depth one) { return one > Depth::kUnwritten && one < Depth::kLayout; };
  const auto same = std::find_if(entries_.begin(), entries_.end(), [&](const auto& one) {
    const Advice& known = one.second;
    const bool shares_line = fresh.place.line > 0 && known.place == fresh.place;
    // A call that fails without NDEBUG too has shown this mistake already.
    return known.title == fresh.title || known.title + std::string(Cause::kOnlyWithNdebug) == fresh.title ||
           (shares_line && is_of_code(depth) && is_of_code(one.first));
  });
  if (same != entries_.end()) return same - entries_.begin();
  entries_.emplace_back(depth, std::move(fresh));
  return entries_.size() - 1;
}

void AdviceList::add_note(std::size_t entry, const std::string& note) {
  std::vector<std::string>& notes = (*this)[entry].notes;
  if (std::count(notes.begin(), notes.end(), note) == 0) notes.push_back(note);
}

void AdviceList::deepen(std::size_t entry, Depth depth) { entries_.at(entry).first = std::min(depth_of(entry), depth); }

void AdviceList::charge(std::size_t entry, const Part& part, std::size_t shares) {
  charge(Entries{entry}, part, lost_in(part) / static_cast<double>(shares));
}

void AdviceList::charge(const Entries& entries, const Part& part, double points) {
  for (const std::size_t entry : entries) {
    Advice& advice = (*this)[entry];
    advice.lost += points / static_cast<double>(entries.size());
    if (part.out_of > 0 && (advice.parts.empty() || advice.parts.back() != part.name))
      advice.parts.push_back(part.name);
  }
}

bool AdviceList::charge_deepest(const Part& part, Depth at_most) {
  const auto cause =
      std::min_element(entries_.begin(), entries_.end(), [](auto& a, auto& b) { return a.first < b.first; });
  if (cause == entries_.end() || cause->first > at_most) return false;
  charge(cause - entries_.begin(), part);
  return true;
}

AdviceList::Entries AdviceList::wrong_answers_of(const std::string& function) const {
  Entries entries;
  for (const auto& [name, entry] : wrong_answers_) {
    if (name == function || function.empty()) entries.push_back(entry);
  }
  return entries;
}

std::vector<Advice> AdviceList::deepest_first() const {
  auto sorted = entries_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Advice> advice;
  advice.reserve(sorted.size());
  for (auto& entry : sorted) advice.push_back(std::move(entry.second));
  return advice;
}

}  // namespace reversi::marking
