// What one program leaves to another, or must have in common with the library.

#include <gmock/gmock.h>

#include "capi/handles.h"
#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {
namespace {

TEST(HandOver, MarkingNamesWhatIsWrongWithACheck) {
  const TempDir folder;
  const std::string missing = folder.path("missing");
  const struct {
    Arguments arguments;
    std::string reason;
  } rows[] = {
      {{"check", "--source", missing}, "cannot open " + missing},
      {{"check", "--rubric", folder.write("empty", ""), source_path("test_data/test_in"),
        source_path("test_data/test_out")},
       "--source"},
  };
  for (const auto& [arguments, reason] : rows) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << reason;
    EXPECT_THAT(outcome.err, testing::HasSubstr(reason));
    EXPECT_EQ(outcome.out, "") << reason;
  }
}

TEST(Play, GivesTheLibrarysGameForTheSameSeed) {
  for (const int lookahead : {0, 2}) {
    const std::string level = std::to_string(lookahead);
    EXPECT_THAT(run_reversi({"play", "--seed", "42", "--black", level, "--white", level, "--format", "json"}).out,
                testing::HasSubstr(play_out(new_game(42).get(), lookahead)));
  }
}

}  // namespace
}  // namespace reversi::test
