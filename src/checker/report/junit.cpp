#include <pugixml.hpp>

#include <algorithm>

#include "checker/report/report.h"
#include "core/printing/glyph.h"
#include "core/printing/visible.h"
#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::checker {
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
  if (program.size() > 2 && in_lower_case(program).ends_with(".c")) program.resize(program.size() - 2);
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
      add({input.name, input.verdict, input_summary(input), input_feedback(row, input)});
    if (row.assessment) {
      for (const JunitTest& test : row.assessment->junit_tests(row)) add(test);
    }
    node_.append_attribute("tests").set_value(tests);
    node_.append_attribute("failures").set_value(failures);
    node_.append_attribute("errors").set_value(0);
    node_.append_attribute("skipped").set_value(skipped_);
  }

  int tests = 0;
  int failures = 0;

 private:
  void add(const JunitTest& test) {
    ++tests;
    pugi::xml_node node = node_.append_child("testcase");
    set_attribute(node, "classname", class_);
    set_attribute(node, "name", visible(test.name));
    if (test.is_skipped) {
      ++skipped_;
      set_attribute(node.append_child("skipped"), "message", test.message);
    } else if (test.verdict != Verdict::kPass) {
      ++failures;
      const pugi::xml_node failure = node.append_child("failure");
      set_attribute(failure, "type", verdict_name(test.verdict));
      set_attribute(failure, "message", test.message);
      failure.text().set(fit_for_xml(test.text).c_str());
    }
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

}  // namespace reversi::checker
