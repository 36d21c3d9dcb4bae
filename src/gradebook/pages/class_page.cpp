#include <algorithm>

#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"
#include "gradebook/pages/statistics.h"
#include "printing/visible.h"

namespace reversi::gradebook {
namespace {

using check::points_text;

Html page_link(const Standing& student, const std::string& name) {
  return html(R"(<a href="{}" dir="auto">{}</a>)", link_to(student.page), name);
}

Html page_link(const Standing& student) { return page_link(student, student.distinct_name()); }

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
      "<header><div><p class=\"brand\">Reversi gradebook</p><h1>{} student{}, out of {}</h1><p "
      "class=\"tags\">{}</p></div>\n"
      "<dl class=\"figures\">{}</dl></header>\n",
      book.students.size(), book.students.size() == 1 ? "" : "s", points_text(book.students.at(0).score.out_of), tags,
      figures);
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
             points_text(book.students[0].score.out_of * static_cast<double>(tenth) / 10) + (tenth == 9 ? "+" : ""));
  }
  Html parts;
  for (const check::Part& part : spread.mean_parts) {
    if (part.out_of <= 0) continue;
    parts += html("<li><span>{}</span>{}<span><b>{:.0f}</b>%</span></li>\n", part.name, meter(part.earned, part.out_of),
                  part.earned / part.out_of * 100);
  }
  const std::size_t absent = book.students.size() - spread.count;
  return html(
      "<div class=\"pair\"><div class=\"card chart\"><h3>Students by score</h3><ol "
      "class=\"histogram\">{}</ol>{}</div>\n"
      "<div class=\"card\"><h3>Points earned, by part</h3><ul class=\"bars dense\">\n{}</ul></div></div>\n",
      columns,
      absent > 0 ? html("<p class=\"aside\">The figures leave out {} with nothing to mark.</p>", absent) : Html(),
      parts);
}

Html looks_needed(const Gradebook& book) {
  Html items;
  for (const std::string& warning : book.warnings) items += html("<li><b>Everyone</b><span>{}</span></li>\n", warning);
  for (const Standing& student : book.students) {
    if (!student.doubts.empty())
      items += html("<li>{}<span>{}</span></li>\n", page_link(student), joined(student.doubts, "\n", capitalised));
  }
  return items.empty() ? Html() : html("<ul class=\"card looks\">\n{}</ul>\n", items);
}

Html commonest_mistakes(const Gradebook& book, const Spread& spread) {
  constexpr std::size_t kMostMistakes = 10;
  constexpr std::size_t kMostUnfolded = 12;
  std::vector<Mistake> mistakes = mistakes_of(book.students);
  mistakes.resize(std::min(mistakes.size(), kMostMistakes));
  Html items;
  for (const Mistake& mistake : mistakes) {
    Html names;
    for (const Standing* student : mistake.made_by) names += html("{} ", page_link(*student));
    names = html("<p class=\"names\">{}</p>", names);
    if (mistake.made_by.size() > kMostUnfolded)
      names = html("<details><summary>Who made it</summary>{}</details>", names);
    items += html("<li><p class=\"count\"><b>{}</b> of {}</p><div><h3>{}</h3>{}</div></li>\n", mistake.made_by.size(),
                  spread.count, capitalised(mistake.title), names);
  }
  return items.empty() ? Html() : html("<ol class=\"card mistakes\">\n{}</ol>\n", items);
}

/// The table has room for each function's three marks only as one.
std::vector<check::Part> table_parts(const check::Score& score) {
  std::vector<check::Part> parts(check::kStudentsFunctions);
  for (std::size_t function = 0; function < parts.size(); ++function) {
    parts[function].name = check::kJudgedFunctions[function];
    parts[function].is_whole = true;
    for (const check::Part& mark : score.functions[function]) {
      parts[function].earned += mark.earned;
      parts[function].is_whole = parts[function].is_whole && mark.is_whole;
    }
  }
  parts.insert(parts.end(), {score.moves, score.layout, score.memory, score.bonus});
  return parts;
}

Html students_table(const Gradebook& book) {
  const bool has_ids =
      std::any_of(book.students.begin(), book.students.end(), [](const Standing& one) { return !one.id.empty(); });
  const auto heading = [](const char* kind, std::string_view name) {
    return html(R"(<th scope="col" class="{}"><button>{}</button></th>)", kind, name);
  };
  Html headings = html(R"(<th scope="col" aria-sort="ascending"><button>Student</button></th>)");
  if (has_ids) headings += heading("id", "ID");
  headings += heading("number", "Score");
  for (const check::Part& part : table_parts(book.students.at(0).score)) headings += heading("number part", part.name);
  headings += heading("problem", "Main problem");
  Html rows;
  for (const Standing& student : book.students) {
    Html cells = html(R"(<th scope="row">{}{}</th>)", page_link(student, student.name),
                      student.late.value_or(false) ? html(R"( <span class="late">late</span>)") : Html());
    if (has_ids) cells += html(R"(<td class="id">{}</td>)", student.id);
    cells += html(R"(<td class="number score"><b>{}</b>{}</td>)", points_text(student.score.total),
                  meter(student.score.total, student.score.out_of));
    for (const check::Part& part : table_parts(student.score)) {
      cells += html(R"(<td class="number part{}">{}</td>)",
                    part.is_whole || part.name == student.score.bonus.name ? "" : " short", points_text(part.earned));
    }
    rows += html("<tr>{}<td class=\"problem\">{}</td></tr>\n", cells, capitalised(student.problem));
  }
  return html("<div class=\"card table\"><table><thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n",
              headings, rows);
}

Html stray_files(const Gradebook& book) {
  Html items;
  for (const std::string& path : book.strays) items += html("<li><code>{}</code></li>\n", visible(path));
  return items.empty() ? Html() : html("<ul class=\"card notes\">\n{}</ul>\n", items);
}

}  // namespace

std::string class_page(const Gradebook& book) {
  const Spread spread = spread_of(book.students);
  Html main = section("The spread of scores", scores_chart(book, spread));
  main += section("These need a look", looks_needed(book));
  main += section("Files that belong to no one", stray_files(book));
  main += section("The commonest mistakes", commonest_mistakes(book, spread));
  main += section("Everyone", students_table(book));
  return html_document("Reversi gradebook",
                       html("<div class=\"wide\">{}<main>\n{}</main></div>\n", class_header(book, spread), main), true);
}

}  // namespace reversi::gradebook
