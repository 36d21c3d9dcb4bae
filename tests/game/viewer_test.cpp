#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/games.h"
#include "game/match/referee.h"
#include "game/screens.h"
#include "game/viewer/model.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace viewer;
using testing::HasSubstr;
using testing::Not;

constexpr Display kPlain{{80, 24}, Palette::kNone, false};

Model model_of(const std::string& moves, Display display = {}) {
  Model model({.start = Start::kOthello, .players = {1, 1}}, 1, display);
  model.game = game_of(moves);
  return model;
}

Answer answer_to(const Model& model) {
  const Question question = open_question(model).value_or(Question{});
  return {question, Referee().choose(question.game, question.contestant, kNeverCancelled).value_or(Draw<Move>{})};
}

Model after(Model model, std::initializer_list<Event> events) {
  for (const Event& event : events) model = update(std::move(model), event);
  return model;
}

Model after_turns(Model model, int turns) {
  for (; turns > 0 && !is_over(model.game); --turns) model = after(model, {answer_to(model), TimePassed{1}});
  return model;
}

Model after_click(const Model& model, const std::string& text) {
  return update(model, Click{place_of(view(model), text)});
}

std::string shown(const Model& model) { return text_of(view(model)); }

TEST(Update, ATurnWaitsForBothItsAnswerAndItsInterval) {
  const Model model = model_of("");
  const Answer answer = answer_to(model);
  EXPECT_EQ(after(model, {TimePassed{5}}).game.turns(), 0);
  EXPECT_EQ(after(model, {answer, TimePassed{0.75}}).game.turns(), 0);
  EXPECT_EQ(seconds_until_due(after(model, {answer, TimePassed{0.75}})), 0.25);
  EXPECT_FALSE(open_question(after(model, {answer})));
  EXPECT_EQ(after(model, {answer, TimePassed{0.75}, TimePassed{0.25}}).game, game_of("d3"));
  EXPECT_EQ(after(model, {TimePassed{5}, answer}).game, game_of("d3"));
}

TEST(Update, APauseStopsTheClockAndTheSearchAndEachStepIsOneTurn) {
  const Model model = model_of("");
  EXPECT_FALSE(open_question(after(model, {Action{Verb::kTogglePause}})));
  EXPECT_EQ(after(model, {answer_to(model), Action{Verb::kTogglePause}, TimePassed{9}}).game.turns(), 0);
  Model stepped = after(model, {Action{Verb::kStep}, Action{Verb::kStep}});
  for (const int turns : {1, 2}) {
    stepped = update(stepped, answer_to(stepped));
    EXPECT_EQ(stepped.game.turns(), turns);
  }
  EXPECT_FALSE(open_question(stepped));
  EXPECT_THAT(shown(stepped), HasSubstr("Black to move (paused)"));
}

TEST(Update, ANewLookaheadAppliesFromTheNextMoveAndStaysInRange) {
  const Model model = model_of("");
  const Model changed = after_click(update(model, answer_to(model)), "[+]");
  EXPECT_EQ(changed.match.players, (Players{2, 1}));
  EXPECT_EQ(answer_to(changed).question.contestant, Contestant(Player(2)));
  EXPECT_EQ(update(changed, TimePassed{1}).game.turns(), 0);
  EXPECT_EQ(after(model, {Action{Verb::kChangeBlack, -2}, Action{Verb::kChangeWhite, 20}}).match.players,
            (Players{0, 12}));
}

TEST(Update, AnEnginesDepthIsChangedWithinItsOwnRange) {
  Model model = model_of("");
  model.match.players = {{12, Player::Kind::kEngine}, {1, Player::Kind::kEngine}};
  model = after(model, {Action{Verb::kChangeBlack, 1}, Action{Verb::kChangeWhite, -1}});
  EXPECT_THAT(shown(model), testing::AllOf(HasSubstr("[-]e13 [+]"), HasSubstr("[-] e1 [+]")));
}

TEST(Update, AClickOnTheHistoryRewindsAndAnOvertakenAnswerIsDropped) {
  const Model model = model_of("f5 d6 c3 d3");
  const Model rewound = after_click(model, "2. d6");
  EXPECT_EQ(rewound.game, game_of("f5 d6"));
  EXPECT_EQ(after(rewound, {answer_to(model), TimePassed{1}}).game, game_of("f5 d6"));
  EXPECT_EQ(after_turns(rewound, 1).game.turns(), 3);
  EXPECT_EQ(after_click(model, "0. start").game, game_of(""));
  EXPECT_EQ(after(model, {Click{{0, 0}}, Click{{-1, 500}}}).game, model.game);
}

TEST(Update, PlayGoesOnFromARewindAfterTheEnd) {
  const Model over = model_of(kWipeOut);
  EXPECT_THAT(shown(over), HasSubstr("Black wins 13-0"));
  EXPECT_FALSE(open_question(update(over, Action{Verb::kStep})) || seconds_until_due(over));
  EXPECT_EQ(after_turns(after_click(over, "7. e7"), 1).game.turns(), 8);
}

TEST(Update, KeysChooseAMoveAndRewindToIt) {
  const Model model = after_turns(model_of(""), 30);
  const Model chosen = update(model, Action{Verb::kMoveSelection, -27});
  EXPECT_EQ(view(chosen).at(place_of(view(chosen), " 3. ")).pen.emphasis, Emphasis::kReversed);
  EXPECT_EQ(after(after_turns(chosen, 2), {Action{Verb::kRewindToSelection}}).game, rewind(model.game, 3));
  EXPECT_EQ(after(chosen, {Action{Verb::kDeselect}, Action{Verb::kRewindToSelection}}).game, model.game);
  EXPECT_EQ(update(model, Action{Verb::kTakeBack}).game, rewind(model.game, 29));
  EXPECT_EQ(update(model_of(""), Action{Verb::kTakeBack}).game, game_of(""));
}

TEST(Update, TheHistoryFollowsTheGameUnlessItIsScrolled) {
  const Model model = after_turns(model_of(""), 30);
  EXPECT_THAT(shown(model), testing::AllOf(HasSubstr(" 30. "), Not(HasSubstr(" 1. "))));
  const Model scrolled = after_turns(update(model, Action{Verb::kScroll, -100}), 1);
  EXPECT_THAT(shown(scrolled), testing::AllOf(HasSubstr(" 1. "), Not(HasSubstr(" 31. "))));
  EXPECT_THAT(shown(after_turns(update(scrolled, Action{Verb::kScroll, 100}), 1)), HasSubstr(" 32. "));
}

TEST(Update, AMatchGoesOnToItsNextGameAndStopsAfterItsLast) {
  const Match match{.size = {4, 4}, .players = {}, .seed = 1, .games = 2};
  const Model second = update(after_turns(Model(match, 1, {}), 99), TimePassed{3});
  EXPECT_EQ(second.game, new_game(match, 1));
  EXPECT_THAT(second.finished, testing::ElementsAre(play_out(new_game(match, 0))));
  EXPECT_TRUE(is_over(update(after_turns(second, 99), TimePassed{99}).game));
  EXPECT_EQ(after_click(second, "new game").game, new_game(match, 2));
}

TEST(View, ShowsCountsTheTurnAndPasses) {
  EXPECT_THAT(shown(model_of("f5", kPlain)), testing::ContainsRegex("X  Black +4 .*O  White < +1 .*White to move"));
  EXPECT_THAT(shown(model_of(kBeforeAPass)), HasSubstr("Black must pass"));
  EXPECT_THAT(shown(model_of(kBeforeAPass + " pass")), HasSubstr(" 9. pass"));
  EXPECT_THAT(shown(update(model_of(""), TimePassed{2})), HasSubstr("Black is thinking"));
}

TEST(View, MarksTheLastMoveAndItsFlips) {
  EXPECT_THAT(shown(model_of("f5", kPlain)), HasSubstr(" 5  .   .   .   X  (X) [X]  .   . "));
  const Screen screen = view(model_of("f5"));
  const Point row = place_of(screen, " 5 ");
  const auto paper_in = [&](int column) { return screen.at({row.x + 3 + 5 * column, row.y}).pen.paper; };
  EXPECT_EQ(paper_in(4), Colour::kFlipped);
  EXPECT_EQ(paper_in(5), Colour::kLastMove);
  EXPECT_THAT(paper_in(3), testing::AnyOf(Colour::kFelt, Colour::kDarkFelt));
}

TEST(View, ChartsBlacksLeadAboveTheMiddle) {
  const Screen screen = view(model_of(kWipeOut, kPlain));
  const Point heading = place_of(screen, "Balance");
  // The fifth bar holds turns 8 and 9, where the lead is greatest.
  for (const int row : {1, 2}) EXPECT_EQ(screen.at({heading.x + 4, heading.y + row}).glyph, L'X');
  for (const int row : {3, 4}) EXPECT_EQ(screen.at({heading.x + 4, heading.y + row}).glyph, L' ');
}

TEST(View, ShowsEveryCellInAsciiInTheSmallestWindowOfEverySize) {
  for (int columns = 4; columns <= 24; columns += 2) {
    for (int rows = 4; rows <= 24; rows += 2) {
      const Size size{columns, rows};
      const Extent window = smallest_window(size);
      const Screen screen = view(Model({.size = size, .players = {}}, 1, {window, Palette::kNone, false}));
      const std::string text = text_of(screen);
      EXPECT_EQ(std::count(text.begin(), text.end(), '.'), size.area() + 1) << text;  // One is in "0. start".
      EXPECT_THAT(text, testing::AllOf(HasSubstr("q quit"), HasSubstr("[+]"), Not(HasSubstr("?"))));
      EXPECT_TRUE(columns > 20 || rows > 20 || (window.width <= 80 && window.height <= 24));
    }
  }
}

TEST(View, SaysWhenTheWindowIsTooSmallAndHoldsTheGame) {
  const Model small = update(model_of(""), Resize{{40, 10}});
  EXPECT_THAT(shown(small), testing::AllOf(HasSubstr("too small"), HasSubstr("Needs 78x18, has 40x10")));
  EXPECT_FALSE(open_question(small));
  EXPECT_EQ(shown(update(small, Resize{{0, 0}})), "");
  EXPECT_EQ(after_turns(update(small, Resize{{200, 60}}), 1).game.turns(), 1);
}

}  // namespace
}  // namespace reversi::test
