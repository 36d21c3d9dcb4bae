#include "marking/gradebook/store/class.h"

#include <algorithm>
#include <cstdlib>

#include "marking/gradebook/names.h"
#include "marking/intake/digest.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {

std::string digest_of(const std::vector<intake::SourceFile>& files) {
  return digest(
      joined(files, "", [](const intake::SourceFile& file) { return digest(file.name) + digest(file.text); }));
}

ByColumn scales_of(const Rubric& rubric) {
  ByColumn scales{{"score", points_text(full_marks(rubric))}, {"adjust", points_text(rubric.points)}};
  for (const HandPart& part : rubric.by_hand) scales[part.name] = points_text(part.out_of);
  return scales;
}

double share_of(const std::string& score) {
  const std::size_t gap = score.rfind(' ');
  return gap == std::string::npos ? -1 : std::atof(score.c_str()) / std::atof(score.c_str() + gap);
}

const HandIn& Member::counted() const {
  return *std::find_if(hand_ins.rbegin(), hand_ins.rend(), [this](const HandIn& one) {
    return std::none_of(hand_ins.begin(), hand_ins.end(),
                        [&](const HandIn& other) { return other.is_later_than(one); });
  });
}

std::vector<const Member*> Class::students() const {
  std::multimap<std::string, const Member*> by_name;
  for (const auto& [key, member] : members) {
    if (!member.is_dropped) by_name.emplace(without_accents(member.counted().student.name), &member);
  }
  std::vector<const Member*> sorted;
  sorted.reserve(by_name.size());
  for (const auto& named : by_name) sorted.push_back(named.second);
  return sorted;
}

}  // namespace reversi::marking::gradebook
