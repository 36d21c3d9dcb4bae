#include <algorithm>

#include "marking/gradebook/pages/html.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/gradebook/pages/statistics.h"

namespace reversi::marking::gradebook {
namespace {

Html page_link(const StudentResult& student, const std::string& name) {
  return html(R"(<a href="{}" dir="auto">{}</a>)", link_to(student.page), name);
}

Html page_link(const StudentResult& student) { return page_link(student, student.distinct_name()); }

Html class_header(const Gradebook& book, const Spread& spread) {
  Html tags;
  if (book.platform != intake::Platform::kNone) tags += html("<span>From {}</span>", platform_name(book.platform));
  tags += html(R"(<a href="{}">{}</a>)", link_to(book.grades_file), book.grades_file);
  Html figures;
  const std::pair<const char*, double> named[] = {
      {"Median", spread.median}, {"Mean", spread.mean}, {"Lowest", spread.lowest}, {"Highest", spread.highest}};
  for (const auto& [name, value] : named) {
    if (spread.count > 0) figures += html("<div><dt>{}</dt><dd>{}</dd></div>", name, points_text(value));
  }
  return html(
      "<header><div><p class=\"brand\">Reversi gradebook</p><h1>{} student{}</h1><p "
      "class=\"tags\"><span>Full marks are {}</span>{}</p></div>\n"
      "<dl class=\"figures\">{}</dl></header>\n",
      book.students.size(), book.students.size() == 1 ? "" : "s", points_text(book.students.at(0).grade.out_of), tags,
      figures);
}

Html left_to_do(const Gradebook& book) {
  const auto held = std::count_if(book.students.begin(), book.students.end(), std::mem_fn(&StudentResult::is_held));
  // A browser would download a linked decisions.csv, and edits to that copy would never count.
  Html items = html(
      "<li><p><b>{}</b>{} Put your decisions in <code>{}/decisions.csv</code>, or repair a file in "
      "<code>{}/sources</code>, and run:</p>"
      "<pre>{}</pre></li>\n",
      held == 0 ? "No one needs a look." : formatted("Look at {} student{}.", held, held == 1 ? "" : "s"),
      held == 0 ? "" : " Until you do, they are held back from upload.csv and feedback.zip.", book.real_out,
      book.real_out, book.command(book.real_out));
  for (const Step& step : book.steps) {
    Html lines = step.file.empty() ? html("<p>{}.</p>", capitalised(step.text))
                                   : html(R"(<p><b>Upload <a href="{0}">{0}</a></b> {1}.</p>)", step.file, step.text);
    for (const std::string& remark : step.remarks) lines += html("<p class=\"aside\">{}</p>", capitalised(remark));
    Html names;
    for (const std::size_t index : step.students) names += html("{} ", page_link(book.students[index]));
    if (!names.empty()) lines += html("<p class=\"names\">{}</p>", names);
    items += html("<li>{}</li>\n", lines);
  }
  return html("<ol class=\"card steps\">\n{}</ol>\n", items);
}

Html scores_chart(const Gradebook& book, const Spread& spread) {
  if (spread.count == 0) return {};
  const std::size_t tallest = *std::max_element(spread.tenths.begin(), spread.tenths.end());
  Html columns;
  for (std::size_t tenth = 0; tenth < spread.tenths.size(); ++tenth) {
    const std::size_t count = spread.tenths[tenth];
    columns +=
        html(R"(<li><b>{}</b><i style="height:{}%"></i><span>{}</span></li>)", count > 0 ? std::to_string(count) : "",
             count * 80 / tallest,
             points_text(book.students[0].grade.out_of * static_cast<double>(tenth) / 10) + (tenth == 9 ? "+" : ""));
  }
  Html parts;
  for (const Part& part : spread.parts) {
    if (part.out_of <= 0) continue;
    parts += html("<li><span>{}</span>{}<span><b>{:.0f}</b>%</span></li>\n", part.name, meter(part.earned, part.out_of),
                  part.earned / part.out_of * 100);
  }
  const std::size_t absent = book.students.size() - spread.count;
  return html(
      "<div class=\"pair\"><div class=\"card chart\"><h3>Students by score</h3><ol "
      "class=\"histogram\">{}</ol>{}</div>\n"
      "<div class=\"card\"><h3>Points earned, by part</h3><ul class=\"bars dense\">\n{}</ul></div></div>\n",
      columns, absent > 0 ? html("<p class=\"aside\">The figures leave out {} with no total.</p>", absent) : Html(),
      parts);
}

/// Every group, under its title or else the one given.
Html group_list(const char* kind, const std::vector<Group>& groups, const std::string& title = "") {
  constexpr std::size_t kMostUnfolded = 12;
  Html items;
  for (const Group& group : groups) {
    Html names;
    for (const StudentResult* student : group.members) names += html("{} ", page_link(*student));
    names = html("<p class=\"names\">{}</p>", names);
    if (group.members.size() > kMostUnfolded) names = folded("Who they are", names);
    items += html("<li><b class=\"count\">{}</b><div><h3>{}</h3>{}</div></li>\n", group.members.size(),
                  title.empty() ? capitalised(group.title) : title, names);
  }
  return items.empty() ? Html() : html("<ol class=\"card groups {}\">\n{}</ol>\n", kind, items);
}

Html look_list(const Gradebook& book) {
  Html items;
  for (const LookGroup& group : look_groups(book.students)) {
    Html names;
    Html lines;
    for (const auto& [student, detail] : group.details) {
      if (detail.empty()) names += html("{} ", page_link(*student));
      if (!detail.empty()) lines += html("<p class=\"names\">{}<span>{}</span></p>", page_link(*student), detail);
    }
    if (!names.empty()) lines += html("<p class=\"names\">{}</p>", names);
    if (!group.accept.empty())
      lines += html("<p class=\"aside\">{}: <code>{} --accept {}</code></p>", group.advice, book.command(book.real_out),
                    group.accept);
    items += html("<li><b class=\"count\">{}</b><div><h3>{}</h3>{}</div></li>\n", group.details.size(),
                  capitalised(group.kind), lines);
  }
  if (items.empty()) return {};
  return html(
      "<ol class=\"card groups looks\">\n{}</ol>\n<p class=\"aside\">A look ends when you accept it, or when you "
      "change the "
      "student's row in decisions.csv and run again.</p>\n",
      items);
}

std::string what_was_decided(const StudentResult& student) {
  const Decision& decision = student.decision;
  std::vector<std::string> what;
  if (decision.score) what.push_back("score set to " + points_text(*decision.score));
  if (decision.adjust) what.push_back("adjusted by " + points_text(*decision.adjust));
  if (student.is_edited) what.emplace_back("sources edited");
  if (!decision.reason.empty()) what.push_back("reason: " + decision.reason);
  if (!decision.comment.empty()) what.push_back("comment: " + decision.comment);
  return joined(what, "; ");
}

/// Those of whom there is something to say.
Html student_list(const Gradebook& book, const std::function<std::string(const StudentResult&)>& say) {
  Html items;
  for (const StudentResult& student : book.students) {
    if (const std::string text = say(student); !text.empty())
      items += html("<li>{}<span>{}</span></li>\n", page_link(student), capitalised(text));
  }
  return items.empty() ? Html() : html("<ul class=\"card decided\">\n{}</ul>\n", items);
}

/// The table has room for each function's three marks only as one.
std::vector<Part> table_parts(const Score& score) {
  std::vector<Part> parts(kStudentsFunctions);
  for (std::size_t function = 0; function < parts.size(); ++function) {
    parts[function].name = kJudgedFunctions[function];
    parts[function].is_whole = true;
    for (const Part& mark : score.functions[function]) {
      parts[function].earned += mark.earned;
      parts[function].is_whole = parts[function].is_whole && mark.is_whole;
    }
  }
  parts.insert(parts.end(), {score.moves, score.layout, score.memory, score.bonus});
  return parts;
}

Html students_table(const Gradebook& book) {
  const bool has_ids =
      std::any_of(book.students.begin(), book.students.end(), [](const StudentResult& one) { return !one.id.empty(); });
  const auto heading = [](const char* kind, std::string_view name) {
    return html(R"(<th scope="col" class="{}"><button>{}</button></th>)", kind, name);
  };
  Html headings = html(R"(<th scope="col" aria-sort="ascending"><button>Student</button></th>)");
  if (has_ids) headings += heading("id", "ID");
  headings += heading("number", "Score");
  for (const Part& part : table_parts(book.students.at(0).score)) headings += heading("number part", part.name);
  headings += heading("problem", "Main problem");
  Html rows;
  for (const StudentResult& student : book.students) {
    Html cells = html(R"(<th scope="row">{}{}{}</th>)", page_link(student, student.name),
                      student.late.value_or(false) ? html(R"( <span class="late">late</span>)") : Html(),
                      student.is_held() ? html(R"( <span class="late">held</span>)") : Html());
    if (has_ids) cells += html(R"(<td class="id">{}</td>)", student.id);
    const std::optional<double> total = student.grade.total;
    cells += html(R"(<td class="number score">{}</td>)",
                  total ? html("<b>{}</b>{}", points_text(*total), meter(*total, student.grade.out_of)) : Html());
    for (const Part& part : table_parts(student.score)) {
      cells += html(R"(<td class="number part{}">{}</td>)",
                    part.is_whole || part.name == student.score.bonus.name ? "" : " short",
                    student.score.is_measured ? points_text(part.earned) : "");
    }
    rows += html("<tr>{}<td class=\"problem\">{}</td></tr>\n", cells, capitalised(student.problem));
  }
  return html("<div class=\"card table\"><table><thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
              headings, rows);
}

}  // namespace

std::string class_page(const Gradebook& book) {
  const Spread spread = spread_of(book.students);
  Html main = section("What is left to do", left_to_do(book));
  main += section("These need a look", look_list(book));
  main += section("Changed since the last run", student_list(book, &StudentResult::change));
  main +=
      section("Possible copies, which cost nothing",
              group_list("looks", copies_among(book.students), "The same code, apart from layout, comments and names"));
  main += section("About the downloads", bullet_list(book.remarks));
  main += section("Decided", student_list(book, what_was_decided));
  main += section("The spread of scores", scores_chart(book, spread));
  main += section("Every mistake, the commonest first",
                  group_list("mistakes", groups_by(book.students, &StudentResult::mistakes)));
  main += section("Everyone", students_table(book));
  return html_document("Reversi gradebook",
                       html("<div class=\"wide\">{}<main>\n{}</main></div>\n", class_header(book, spread), main), true);
}

}  // namespace reversi::marking::gradebook
