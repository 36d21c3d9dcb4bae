#include <algorithm>
#include <map>
#include <set>

#include "marking/compile/outline.h"
#include "marking/gradebook/marked.h"
#include "marking/intake/digest.h"

namespace reversi::marking::gradebook {
namespace {

/// Each name becomes the order of its first use. Braces count as layout, since many are optional.
std::string shape_of(Tokens tokens) {
  std::map<std::string_view, std::size_t> names;
  std::string shape;
  for (const Token& token : tokens) {
    if (token.is({"{", "}"})) continue;
    const bool is_name = token.is_word() && !token.is({"break", "case", "continue", "do", "else", "for", "goto", "if",
                                                       "return", "sizeof", "switch", "while"});
    shape += is_name ? formatted("${} ", names.try_emplace(token.text, names.size()).first->second)
                     : formatted("{} ", token.text);
  }
  return shape;
}

}  // namespace

std::string own_code_of(const std::vector<intake::SourceFile>& files) {
  // A stub has fewer tokens than the first, and a check of the board's size, which all write alike, than the second.
  constexpr std::size_t kLeastInFunction = 20;
  constexpr std::size_t kLeastInAll = 150;
  std::set<std::string> shapes;
  std::size_t size = 0;
  for (const intake::SourceFile& file : files) {
    const Outline outline = outline_of(file.text);
    for (const Definition& one : outline.definitions) {
      if (one.kind != Definition::Kind::kFunction || is_given_function(one.name) || one.body.size() < kLeastInFunction)
        continue;
      if (shapes.insert(shape_of(one.body)).second) size += one.body.size();
    }
  }
  return size < kLeastInAll ? "" : digest(joined(shapes, "\n"));
}

}  // namespace reversi::marking::gradebook
