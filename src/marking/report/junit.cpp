#include <pugixml.hpp>

#include <algorithm>

#include "marking/intake/submission.h"
#include "support/io/format.h"
#include "marking/report/report.h"
#include "core/printing/glyph.h"
#include "core/printing/visible.h"

namespace reversi::check {
namespace {

/// XML cannot hold most control characters even as references, so they are spelled out.
std::string fit_for_xml(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    safe += text[0] == '\n' ? "\n" : glyph.shown.view();
    text.remove_prefix(glyph.bytes);
  }
  return safe;
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view text) {
  node.append_attribute(name).set_value(fit_for_xml(text).c_str());
}

/// Jenkins shows what follows the last dot as the class, which for alice.c would be "c".
std::string junit_class(std::string program) {
  if (program.size() > 2 && intake::is_c_name(program)) program.resize(program.size() - 2);
  if (program.starts_with("./")) program.erase(0, 2);
  std::replace(program.begin(), program.end(), '.', '_');
  return visible(program);
}

class TestSuite {
 public:
  TestSuite(pugi::xml_node parent, const Row& row)
      : node_(parent.append_child("testsuite")), class_(junit_class(row.program)) {
    set_attribute(node_, "name", visible(row.program));
    for (const InputResult& input : row.inputs)
      add(input.name, input.verdict, input_summary(input), input_feedback(row, input));
    if (row.source) add_source(row, *row.source);
    node_.append_attribute("tests").set_value(tests);
    node_.append_attribute("failures").set_value(failures);
    node_.append_attribute("errors").set_value(0);
    node_.append_attribute("skipped").set_value(skipped_);
  }

  int tests = 0;
  int failures = 0;

 private:
  pugi::xml_node add(std::string_view name, Verdict verdict, std::string_view message, std::string_view text) {
    ++tests;
    pugi::xml_node test = node_.append_child("testcase");
    set_attribute(test, "classname", class_);
    set_attribute(test, "name", visible(name));
    if (verdict == Verdict::kPass) return test;
    ++failures;
    const pugi::xml_node failure = test.append_child("failure");
    set_attribute(failure, "type", verdict_name(verdict));
    set_attribute(failure, "message", message);
    failure.text().set(fit_for_xml(text).c_str());
    return test;
  }

  void add_source(const Row& row, const SourceResult& source) {
    for (const FunctionResult& function : source.functions) {
      add(function.name, function.passes() ? Verdict::kPass : Verdict::kWrong,
          function.problems.empty() ? "" : function.problems.front(), function_feedback(function));
    }
    const Score& score = source.score;
    const bool is_whole =
        score.moves.is_whole && score.layout.is_whole && score.memory.is_whole && score.deductions.empty();
    add(formatted("score {} of {}", total_text(score, "none"), points_text(score.out_of)),
        is_whole ? Verdict::kPass : Verdict::kWrong, row.problem, feedback_text(row));
    // The bonus is optional, so going without it is no failure.
    pugi::xml_node bonus = add("bonus", Verdict::kPass, "", "");
    if (source.bonus.earned) return;
    ++skipped_;
    set_attribute(bonus.append_child("skipped"), "message", source.bonus.problem);
  }

  pugi::xml_node node_;
  std::string class_;
  int skipped_ = 0;
};

struct XmlText : pugi::xml_writer {
  void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }

  std::string text;
};

}  // namespace

std::string junit_report(std::span<const Row> rows) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set_attribute(declaration, "version", "1.0");
  set_attribute(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  int tests = 0;
  int failures = 0;
  for (const Row& row : rows) {
    const TestSuite suite(root, row);
    tests += suite.tests;
    failures += suite.failures;
  }
  set_attribute(root, "name", "reversi check");
  root.append_attribute("tests").set_value(tests);
  root.append_attribute("failures").set_value(failures);
  XmlText written;
  document.save(written, "  ");
  return written.text;
}

}  // namespace reversi::check
