#include <algorithm>

#include "marking/gradebook/pages/board_picture.h"
#include "marking/gradebook/pages/html.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/pages/source_listing.h"

namespace reversi::marking::gradebook {
namespace {

Html student_header(const StudentResult& result) {
  const Score& score = result.score;
  Html tags;
  if (!result.id.empty()) tags += html("<span>ID {}</span>", result.id);
  if (result.late.value_or(false)) tags += html("<span>Handed in late</span>");
  if (score.is_measured && score.bonus.earned > 0)
    tags += html("<span>Bonus +{}</span>", points_text(score.bonus.earned));
  const Grade& grade = result.grade;
  return html(
      "<header><div><p class=\"brand\">Reversi feedback</p><h1 dir=\"auto\">{}</h1><p class=\"tags\">{}</p></div>\n"
      "<p class=\"total\" style=\"--share:{:.0f}%\"><span>{}</span></p></header>\n",
      result.name, tags, std::min(grade.total.value_or(0) / grade.out_of, 1.0) * 100,
      grade.total ? html("<b>{}</b> out of {}", points_text(*grade.total), points_text(grade.out_of))
                  : html("No total yet"));
}

Html listing_of(std::string text) {
  std::erase(text, '\r');
  return text.empty() ? Html() : html("<pre>\n{}</pre>\n", text.substr(0, text.find_last_not_of('\n') + 1));
}

Html listing_card(const std::string& text) {
  return text.empty() ? Html() : html("<div class=\"card plain\">{}</div>\n", listing_of(text));
}

Html foldable_listing(const char* summary, const std::string& text) {
  return text.empty() ? Html() : folded(summary, listing_of(text));
}

/// Text that would only repeat a picture is left out, or folded away if it can be copied.
Html evidence_of(const Advice& advice) {
  if (advice.picture)
    return html("{}{}", call_picture(*advice.picture),
                foldable_listing("This call as C, to paste into main", advice.listing));
  if (!advice.board) return listing_of(advice.listing);
  // One picture cannot show a failure that takes several boards.
  const bool is_told_by_picture = advice.board->given && advice.title.find(Cause::kOnlyWhen) == std::string::npos;
  return html("{}{}", board_pictures(*advice.board),
              is_told_by_picture ? foldable_listing("This board as input for your program", advice.input)
                                 : foldable_listing("The input, and what your program did", advice.listing));
}

Html from_the_marker(const StudentResult& result) {
  Html body;
  for (const Grade::Term& term : result.grade.terms)
    body += html("<dt>{}</dt><dd>{}</dd>", capitalised(term.name), term.points);
  if (!body.empty()) body = html("<dl>{}</dl>\n", body);
  for (const std::string& words : {result.decision.reason, result.decision.comment}) {
    if (!words.empty()) body += html("<p dir=\"auto\">{}</p>\n", words);
  }
  return body.empty() ? Html() : html("<article class=\"card marker\">{}</article>\n", body);
}

Html advice_card(const Marked& marked, const Advice& advice, const char* kind) {
  const Score& score = marked.result.score;
  const bool costs = score.is_measured && advice.lost > 0;
  Html body;
  if (!advice.text.empty()) body += html("<p>{}</p>\n", capitalised(advice.text));
  for (const std::string& note : advice.notes) body += html("<p class=\"aside\">{}</p>\n", sentence_of(note));
  body += evidence_of(advice);
  Html links = link_to_line(marked, advice.place);
  if (const Html start = link_to_line(marked, advice.function); links.empty() && !start.empty())
    links = html("<span>The function starts at {}</span>", start);
  if (costs && !advice.parts.empty() && advice.parts.size() + 1 < score.parts().size()) {
    links += html("<span>Counted under {}</span>", joined(advice.parts, ", "));
  }
  if (!links.empty()) body += html("<p class=\"links\">{}</p>\n", links);
  return html("<article class=\"card {}\"><div class=\"title\"><h3>{}</h3>{}</div>\n{}</article>\n", kind,
              capitalised(advice.title),
              costs ? html("<span class=\"cost\">&minus;{}</span>", points_text(advice.lost)) : Html(), body);
}

Html part_line(std::string_view label, const Part& part) {
  return html("<li><span>{}</span>{}<span><b>{}</b> / {}</span></li>\n", label, meter(part.earned, part.out_of),
              points_text(part.earned), points_text(part.out_of));
}

Html score_by_part(const Score& score) {
  if (!score.is_measured) return {};
  Html cards;
  for (std::size_t function = 0; function < kStudentsFunctions; ++function) {
    Html lines;
    for (const Mark mark : kMarks) {
      lines += part_line(mark_name(mark), score.functions[function][static_cast<std::size_t>(mark)]);
    }
    cards += html("<div class=\"card\"><h3><code>{}</code></h3><ul class=\"bars\">\n{}</ul></div>\n",
                  kJudgedFunctions[function], lines);
  }
  Html lines;
  for (const Part* part : {&score.moves, &score.layout, &score.memory}) lines += part_line(part->name, *part);
  Html asides;
  if (score.deducted > 0)
    asides +=
        html("<p class=\"aside\">Deductions take {} off the sum of these parts.</p>\n", points_text(score.deducted));
  if (score.bonus.out_of > 0) {
    asides += html(
        "<p class=\"aside\">A readGameBoard that reads every valid board and refuses malformed ones earns a bonus of "
        "{}. {}</p>\n",
        points_text(score.bonus.out_of),
        score.bonus.earned > 0 ? "You earned it." : "You did not earn it: " + score.bonus.why + '.');
  }
  return html(
      "<div class=\"pair\">\n{}<div class=\"card\"><h3>The whole program</h3><ul class=\"bars\">\n{}</ul></div></div>\n"
      "{}<p class=\"aside\">A function is <i>correct</i> if it gives the right answers, <i>asserts</i> if a debug "
      "build "
      "stops on a bad argument, and is <i>graceful</i> if a build without assertions survives one. <i>Memory</i> is "
      "about reading and writing where the program must not; leaks are not looked for.</p>\n",
      cards, lines, asides);
}

Html readme_of(const intake::Submission& work) {
  constexpr std::size_t kLongest = 20'000;
  if (!work.readme) return {};
  return listing_card(work.readme->text.substr(0, kLongest) +
                      (work.readme->text.size() > kLongest ? "\n(The rest is left out.)" : ""));
}

std::vector<std::string> unplaced_remarks(const Feedback& feedback) {
  std::vector<std::string> messages;
  for (const Remark& remark : feedback.remarks) {
    if (remark.place.file.empty() || remark.place.line < 1) messages.push_back(remark.message);
  }
  return messages;
}

}  // namespace

std::string student_page(const Marked& marked) {
  const std::vector<Advice>& advice = marked.feedback.advice;
  Html main = section("From the marker", from_the_marker(marked.result));
  main += section("About your files", bullet_list(marked.about_files));
  main += section("What the marker changed", listing_card(marked.sources.edits));
  if (!advice.empty()) {
    main += section("Fix this next", advice_card(marked, advice.front(), "next"));
  } else if (marked.result.score.is_measured) {
    const bool is_edited = !marked.sources.edits.empty();
    main += html(
        "<section><article class=\"card done\"><h3>{}</h3><p>{} check that carries points has "
        "passed.</p></article></section>\n",
        is_edited ? "Nothing else to fix" : "Nothing to fix", is_edited ? "With the marker's change, every" : "Every");
  }
  const auto shows_repair = [&marked](const Advice& one) { return one.listing == marked.feedback.repair; };
  if (std::none_of(advice.begin(), advice.end(), shows_repair)) {
    main += section("What was repaired to make it build", listing_card(marked.feedback.repair));
  }
  main += section("Score by part", score_by_part(marked.result.score));
  Html rest;
  for (std::size_t index = 1; index < advice.size(); ++index) rest += advice_card(marked, advice[index], "later");
  main += section("After that", rest);
  main += section("Your code", source_html(marked));
  main += section("Your README", readme_of(marked.sources.work));
  main += section("How it was marked", bullet_list(marked.feedback.notes));
  main += section("Other messages about your code", bullet_list(unplaced_remarks(marked.feedback)));
  return html_document(marked.result.name + ": Reversi feedback",
                       html("{}<main>\n{}</main>\n", student_header(marked.result), main), false);
}

}  // namespace reversi::marking::gradebook
