
#include "gradebook/page_names.h"
#include "gradebook/classes.h"
#include "io/format.h"

namespace reversi::test {
namespace {

using Lines = std::vector<std::string>;

TEST(PageNames, AreSafeAndDistinct) {
  std::vector<intake::Student> students;
  for (const char* name : {"Student A", "学生 甲", "../<b>\n\xff x", "same", "Same", "same", "..", "NUL"})
    students.emplace_back().name = name;
  students[0].id = "101";
  const Lines names = gradebook::page_names(students);
  using testing::StartsWith;
  EXPECT_THAT(names, testing::ElementsAre("Student-A-101", "学生-甲", "b-x", StartsWith("same+"), StartsWith("Same+"),
                                          names[3] + "-2", StartsWith("student+"), StartsWith("NUL+")));
  EXPECT_NE(names[3].substr(1), names[4].substr(1));
}

TEST(PageNames, ALongNameIsCutBetweenCharactersAndKeepsItsId) {
  std::vector<intake::Student> students(1);
  students[0].name = 'a' + joined(Lines(100, "学"), "");
  students[0].id = "7";
  EXPECT_THAT(gradebook::page_names(students), testing::ElementsAre('a' + joined(Lines(19, "学"), "") + "-7"));
}

}  // namespace
}  // namespace reversi::test
