#include "marking/gradebook/names.h"

#include "marking/gradebook/classes.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using Lines = std::vector<std::string>;

TEST(PageNames, AreSafeAndDistinct) {
  std::set<std::string> taken;
  Lines names{gradebook::page_name("Student A", "101", taken)};
  for (const char* name : {"学生 甲", "../<b>\n\xff x", "émile", "Émile", "émile", "émile", "..", "NUL"}) {
    names.push_back(gradebook::page_name(name, "", taken));
  }
  using testing::StartsWith;
  EXPECT_THAT(names, testing::ElementsAre("Student-A-101", "学生-甲", "b-x", "émile", StartsWith("Émile+"),
                                          StartsWith("émile+"), StartsWith("émile+"), StartsWith("student+"),
                                          StartsWith("NUL+")));
  EXPECT_NE(names[5], names[6]);
}

TEST(PageNames, ALongNameIsCutBetweenCharactersAndKeepsItsId) {
  std::set<std::string> taken;
  EXPECT_EQ(gradebook::page_name('a' + joined(Lines(100, "学"), ""), "7", taken),
            'a' + joined(Lines(20, "学"), "") + "-7");
}

TEST(Names, AreOneInAnyCaseAndNormalForm) {
  EXPECT_EQ(gradebook::folded("ZOE\u0308 Straße ΣΟΦΟΣ Ｌｉ"), gradebook::folded("zoë strasse σοφος li"));
  EXPECT_NE(gradebook::folded("Zoë"), gradebook::folded("Zoe"));
  EXPECT_NE(gradebook::folded("Zo\x89"), gradebook::folded("Zo\x8a"));
}

TEST(Names, LoseTheirAccentsButNotTheirVowelsToBeMatched) {
  EXPECT_EQ(gradebook::without_accents("Émile Žofie Nguyễn Zoe\u0308 学"), "emile zofie nguyen zoe 学");
  EXPECT_NE(gradebook::without_accents("राम"), gradebook::without_accents("रमा"));
  EXPECT_EQ(gradebook::words_of_name("O'Neil, Anne-Marie"), gradebook::words_of_name("Anne Marie ONeil"));
  EXPECT_NE(gradebook::words_of_name("Anne Lee"), gradebook::words_of_name("Anne Marie Lee"));
}

}  // namespace
}  // namespace reversi::test
