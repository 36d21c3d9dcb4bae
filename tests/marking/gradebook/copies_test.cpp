#include "marking/gradebook/classes.h"
#include "marking/gradebook/pages/statistics.h"

namespace reversi::test {
namespace {

using namespace marking;

std::string own_code(const std::string& text) { return gradebook::own_code_of({{"r.c", text}}); }

TEST(Copies, AgreeWhateverTheLayoutCommentsNamesAndSkeleton) {
  std::string disguised = plain_solution("if (!valid) return 0;", "if (!valid)\n{ /* mine */\n\treturn 0; }");
  for (std::size_t at = 0; (at = disguised.find("valid")) != std::string::npos;) disguised.replace(at, 5, "ok");
  disguised.insert(disguised.rfind("return"), "puts(\"only main differs\");");
  EXPECT_NE(own_code(plain_solution()), "");
  EXPECT_EQ(own_code(disguised), own_code(plain_solution()));
  EXPECT_NE(own_code(plain_solution("count++;", "count += 1;")), own_code(plain_solution()));
}

TEST(Copies, AreNotFoundInStubsOrWithinAGroup) {
  const std::string whole = plain_solution();
  EXPECT_EQ(own_code("int checkstate() { return 1; }\nint canPlayAt() { return 0; }\n" +
                     whole.substr(whole.find("int numAllReverse"))),
            "");
  std::vector<gradebook::StudentResult> students(3);
  students[0].own_code = students[1].own_code = {"same"};
  EXPECT_EQ(gradebook::copies_among(students).size(), 1U);
  students[0].uploads = students[1].uploads = {"submission_1"};
  students[0].is_group = students[1].is_group = true;
  EXPECT_THAT(gradebook::copies_among(students), testing::IsEmpty());
}

}  // namespace
}  // namespace reversi::test
