#include <algorithm>

#include "marking/report/row.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

/// Rows and columns are numbered as in the call, and its cell stands in brackets.
std::string picture_text(const CallPicture& picture) {
  std::string text = "\n    ";
  for (std::size_t column = 0; !picture.rows.empty() && column < picture.rows[0].size(); ++column)
    text += formatted("{:>3}", column);
  for (int row = 0; row < std::ssize(picture.rows); ++row) {
    text += formatted("\n{:>4} ", row);
    for (int column = 0; column < std::ssize(picture.rows[row]); ++column) {
      const char cell = picture.rows[row][column] == ' ' ? '.' : picture.rows[row][column];
      text +=
          picture.has_cell && picture.from == Square{row, column} ? formatted("[{}]", cell) : formatted(" {} ", cell);
    }
    if (text.back() == ' ') text.pop_back();
  }
  return text + '\n';
}

std::string advice_text(const Advice& advice, std::string_view lead, bool is_measured, const Painter& paint) {
  const std::string place = advice.place.file.empty() ? "" : formatted(" ({})", place_text(advice.place));
  const std::string cost = !is_measured           ? ""
                           : advice.parts.empty() ? "  This costs nothing.\n"
                                                  : formatted("  This costs {}: {}.\n", points_text(advice.lost),
                                                              joined(advice.parts, ", "));
  // It is not indented, so that an input can be copied from it.
  const std::string listing = advice.listing + (advice.listing.empty() || advice.listing.ends_with("\n\n") ? "" : "\n");
  const std::string notes =
      joined(advice.notes, "", [](const std::string& note) { return "  " + sentence_of(note) + '\n'; });
  // A picture of the cells says nothing about an invalid size or player.
  const bool has_picture = advice.picture && advice.picture->flaw.empty();
  return formatted("{}{}\n  {}\n{}{}{}\n{}", paint(Style::kBold, std::string(lead) + advice.title), place, advice.text,
                   notes, cost, has_picture ? picture_text(*advice.picture) : "", listing);
}

/// Errors are in the advice already.
std::string remarks_text(const checker::Result& result, const Feedback& feedback) {
  std::string text;
  for (const Remark& remark : feedback.remarks) {
    if (result.verdict == checker::Verdict::kBuildError) break;
    text += formatted("{}{}{}\n", place_text(remark.place), remark.place.file.empty() ? "" : ": ", remark.message);
  }
  return text.empty() ? "" : text + '\n';
}

std::string share_text(double earned, double out_of) {
  return formatted("{}/{}", points_text(earned), points_text(out_of));
}

std::string parts_table(const SourceResult& source, const Painter& paint) {
  const Score& score = source.score;
  std::size_t width = 10;
  for (const auto& parts : score.functions) {
    for (const Part& part : parts) width = std::max(width, share_text(part.earned, part.out_of).size());
  }
  const auto cell = [&](const Part& part) {
    return formatted("{} {:<{}}", part.is_whole ? paint(Style::kGreen, "yes") : paint(Style::kRed, "NO "),
                     part.out_of > 0 ? share_text(part.earned, part.out_of) : "", width);
  };
  const auto line = [](std::string_view name, const std::string& cells) {
    const std::string text = formatted("{:<21}{}", name, cells);
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = line("function", formatted("{0:<{3}}{1:<{3}}{2}", "correct", "asserts", "graceful", width + 5));
  for (std::size_t index = 0; index < source.functions.size(); ++index) {
    text += line(source.functions[index].name, joined(score.functions.at(index), " ", cell));
  }
  for (const Part* part : {&score.moves, &score.layout, &score.memory}) text += line(part->name, cell(*part));
  for (const Deduction& one : score.deductions) text += line(one.name, formatted("    -{}", points_text(one.points)));
  return text + (source.bonus.earned ? formatted("bonus: earned, +{}\n", points_text(score.bonus.earned))
                                     : formatted("bonus: not earned: {}\n", source.bonus.problem));
}

}  // namespace

std::string SourceResult::text(const checker::Result& result, const Painter& paint) const {
  std::string text;
  for (const Advice& advice : feedback.advice)
    text += advice_text(advice, text.empty() ? "Fix next: " : "Then: ", score.is_measured, paint);
  const std::string total = score.is_measured
                                ? formatted("score: {} of {}", points_text(score.total), points_text(score.out_of))
                                : "score: none, as it could not be measured; a person has to mark this";
  return text + remarks_text(result, feedback) + (score.is_measured ? parts_table(*this, paint) : "") +
         paint(Style::kBold, total) + '\n';
}

checker::Column SourceResult::table_columns() const {
  const auto passing = std::count_if(functions.begin(), functions.end(), [](const auto& one) { return one.passes(); });
  return {"functions  bonus      score  ",
          formatted("{:<11}{:<7}{:>9}  ", formatted("{}/{}", passing, functions.size()), bonus.earned ? "yes" : "no",
                    total_text(score, "-") + '/' + points_text(score.out_of))};
}

std::string function_feedback(const FunctionResult& function) {
  std::string text;
  for (const std::string& problem : function.problems) text += problem + '\n';
  return text;
}

}  // namespace reversi::marking
