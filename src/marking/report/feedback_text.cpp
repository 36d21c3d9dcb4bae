#include "io/format.h"
#include "marking/report/report.h"

namespace reversi::check {
namespace {

std::string advice_text(const Advice& advice, std::string_view lead, const Painter& paint) {
  const std::string place = advice.place.file.empty() ? "" : formatted(" ({})", place_text(advice.place));
  const bool is_for_everything = advice.parts.size() + 1 == Score().parts().size();
  const std::string cost = advice.parts.empty() ? "This costs nothing."
                                                : formatted("This costs {}: {}.", points_text(advice.lost),
                                                            is_for_everything ? "all" : joined(advice.parts, ", "));
  // It is not indented, so that an input can be copied from it.
  const std::string listing = advice.listing + (advice.listing.empty() || advice.listing.ends_with("\n\n") ? "" : "\n");
  return formatted("{}{}\n  {}\n  {}\n\n{}", paint(Style::kBold, std::string(lead) + advice.title), place, advice.text,
                   cost, listing);
}

/// Errors are in the advice already.
std::string remarks_text(const Row& row, const Feedback& feedback) {
  std::string text;
  for (const Remark& remark : feedback.remarks) {
    if (row.verdict == Verdict::kBuildError) break;
    text += formatted("{}{}{}\n", place_text(remark.place), remark.place.file.empty() ? "" : ": ", remark.message);
  }
  return text.empty() ? "" : text + '\n';
}

std::string share_text(double earned, double out_of) {
  return formatted("{}/{}", points_text(earned), points_text(out_of));
}

std::string parts_table(const SourceResult& source, const Painter& paint) {
  const auto cell = [&](const Part& part) {
    return formatted("{} {:<10}", part.is_whole ? paint(Style::kGreen, "yes") : paint(Style::kRed, "NO "),
                     part.out_of > 0 ? share_text(part.earned, part.out_of) : "");
  };
  const auto line = [](std::string_view name, const std::string& cells) {
    const std::string text = formatted("{:<21}{}", name, cells);
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  };
  const Score& score = source.score;
  std::string text = line("function", "correct        asserts        graceful");
  for (std::size_t index = 0; index < source.functions.size(); ++index) {
    text += line(source.functions[index].name, joined(score.functions.at(index), " ", cell));
  }
  for (const Part* part : {&score.moves, &score.layout, &score.memory}) text += line(part->name, cell(*part));
  return text + (source.bonus.earned ? formatted("bonus: earned, +{}\n", points_text(score.bonus.earned))
                                     : formatted("bonus: not earned: {}\n", source.bonus.problem));
}

}  // namespace

std::string feedback_text(const Row& row, const Painter& paint) {
  if (!row.source) return row.details;
  const SourceResult& source = *row.source;
  std::string text;
  for (const Advice& advice : source.feedback.advice)
    text += advice_text(advice, text.empty() ? "Fix next: " : "Then: ", paint);
  return text + remarks_text(row, source.feedback) + (source.was_tried ? parts_table(source, paint) : "") +
         paint(Style::kBold,
               formatted("score: {} of {}", points_text(source.score.total), points_text(source.score.out_of))) +
         '\n';
}

}  // namespace reversi::check
