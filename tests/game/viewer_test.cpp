#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "game/files/game_text.h"
#include "game/games.h"
#include "game/match/referee.h"
#include "game/screens.h"
#include "game/viewer/model.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace viewer;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr Display kPlain{{80, 24}, Palette::kNone, false};
constexpr Action kBack{Verb::kLook, -1};
constexpr Action kStep{Verb::kStep};
constexpr Action kEnter{Verb::kRewindToShown};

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

std::vector<std::string> transcripts_of(const Model& model) {
  std::vector<std::string> lines;
  for (const Record& record : records_of(model)) lines.push_back(transcript_line(record.game));
  return lines;
}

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

TEST(Update, StepsBackAndOnShowTheSameMovesAndChangeNothing) {
  const Model model = model_of("f5 d6 c3 d3", kPlain);
  const Model back = after(model, {answer_to(model), kBack, kBack, kBack, TimePassed{9}});
  EXPECT_EQ(back.game, model.game);
  EXPECT_FALSE(open_question(back));
  EXPECT_THAT(shown(back), testing::AllOf(HasSubstr(" 5  .   .   .   X  (X) [X]  .   . "), HasSubstr(" 4. d3"),
                                          HasSubstr("1/4, enter rewinds"), HasSubstr("White to move (paused)"),
                                          testing::ContainsRegex("Black +4 .*White < +1 ")));
  EXPECT_EQ(view(back).at(place_of(view(back), " 1. f5")).pen.emphasis, Emphasis::kReversed);

  const Model on = after(back, {kStep, kStep, kStep});
  EXPECT_EQ(on.game, model.game);
  EXPECT_EQ(shown(on), shown(update(model, Action{Verb::kTogglePause})));
  EXPECT_EQ(update(on, kStep).game.turns(), 5);
}

TEST(Update, LookingStopsAtBothEndsAndOnlyEnterRewinds) {
  const Model model = after_turns(model_of(""), 30);
  const Model chosen = update(model, Action{Verb::kLook, -27});
  EXPECT_THAT(shown(chosen), HasSubstr(" 3. "));
  EXPECT_EQ(shown_game(update(chosen, Action{Verb::kLook, -99})), game_of(""));
  EXPECT_EQ(shown_game(update(chosen, Action{Verb::kLook, 99})), model.game);
  EXPECT_EQ(update(chosen, kEnter).game, rewind(model.game, 3));
  EXPECT_EQ(after(chosen, {Action{Verb::kLook, 99}, kEnter}).game, model.game);
  EXPECT_EQ(update(model_of(""), kBack).game, game_of(""));
}

TEST(Update, PlayFromAnEarlierTurnShowsTheGamesOwnMovesBeforeItAddsAny) {
  Model model = after(model_of("f5 d6 c3"), {kBack, kBack, Action{Verb::kTogglePause}, TimePassed{0.5}});
  EXPECT_EQ(shown_game(model), game_of("f5"));
  for (const char* moves : {"f5 d6", "f5 d6 c3"}) {
    EXPECT_FALSE(open_question(model));
    model = update(model, TimePassed{1});
    EXPECT_EQ(shown_game(model), game_of(moves));
  }
  EXPECT_EQ(rewind(after_turns(model, 1).game, 3), game_of("f5 d6 c3"));
}

TEST(Update, AnOpenedGameWaitsAtItsStartAndANewGameLeavesItsMovesBehind) {
  const Match match{.players = {}, .games = 2, .opening = game_of(kWipeOut)};
  const Model opened = update(paused_at_start(Model(match, 1, {})), TimePassed{99});
  EXPECT_EQ(shown_game(opened), game_of(""));
  EXPECT_EQ(shown_game(after(opened, {kStep, kStep})), game_of("e6 f4"));
  EXPECT_THAT(transcripts_of(update(opened, Action{Verb::kNewGame})), ElementsAre(kWipeOut + "\n", "8x8 othello\n"));
}

TEST(Records, HoldAFinishedGameThatARewindLeftButOnlyOnce) {
  const Model over = model_of(kWipeOut);
  EXPECT_THAT(transcripts_of(after(over, {kEnter, kBack})), ElementsAre(kWipeOut + "\n"));
  EXPECT_THAT(transcripts_of(after_click(over, "3. e3")), ElementsAre(kWipeOut + "\n", "e6 f4 e3\n"));

  const Match match{.size = {4, 4}, .players = {}, .seed = 1, .games = 2};
  const Model again = after_turns(update(after_turns(Model(match, 1, {}), 99), Action{Verb::kRewindTo, 5}), 99);
  EXPECT_EQ(records_of(again).size(), 1);
  EXPECT_THAT(shown(again), HasSubstr("game 1/2"));
  EXPECT_EQ(update(again, TimePassed{3}).game, new_game(match, 1));
}

/// A user who presses keys at random, and mostly lets the game go on.
Model after_random_use(Model model, Rng& rng) {
  for (int count = 0; count < 120; ++count) {
    const std::array<Action, 7> actions{{{Verb::kChangeBlack, rng.between(-1, 1)},
                                         {Verb::kChangeWhite, rng.between(-1, 1)},
                                         {Verb::kRewindTo, rng.below(16)},
                                         {Verb::kLook, rng.between(-3, 3)},
                                         {Verb::kTogglePause},
                                         {Verb::kRewindToShown},
                                         {Verb::kNewGame}}};
    const int index = rng.below(50);
    model = update(std::move(model), index < std::ssize(actions) ? actions[index] : kStep);
    if (open_question(model)) model = update(model, answer_to(model));
  }
  return model;
}

TEST(Records, RepeatTheirGamesWhateverTheUserDid) {
  int finished = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Rng rng(seed);
    Match match{.size = {4, 4}, .players = {rng.below(3), rng.below(3), rng.below(4)}, .seed = seed};
    if (seed % 2 == 0) match.opening = game_of("b1 c1 d4 a1", Start::kOthello, {4, 4});
    const Model first = seed % 4 == 0 ? paused_at_start(Model(match, 1, {})) : Model(match, 1, {});
    for (const Record& record : records_of(after_random_use(first, rng))) {
      Game repeated;
      play_match(record.repeat, 1, [&](const Game& game) { repeated = game; });
      EXPECT_EQ(transcript_line(rewind(repeated, record.game.turns())), transcript_line(record.game)) << seed;
      finished += is_over(record.game) ? 1 : 0;
    }
  }
  EXPECT_GT(finished, 40);
}

TEST(Records, GiveOnlyTheMovesBeforeALevelChanged) {
  const Model model = after_turns(Model({.players = {0, 1}, .seed = 7}, 1, {}), 6);
  const Match unchanged = records_of(update(model, Action{Verb::kChangeWhite, 1})).at(0).repeat;
  EXPECT_EQ(std::tuple(unchanged.seed, unchanged.players, new_game(unchanged, 0).turns()),
            std::tuple(7U, Players{0, 1}, 0));
  const Match changed = records_of(after_turns(update(model, Action{Verb::kChangeWhite, 1}), 4)).at(0).repeat;
  EXPECT_EQ(std::tuple(changed.players, new_game(changed, 0).turns()), std::tuple(Players{0, 2}, 6));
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
  EXPECT_THAT(second.finished, ElementsAre(testing::Field(&Record::game, play_out(new_game(match, 0)))));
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

TEST(View, ShowsTheSeedOnlyIfAMoveIsRandom) {
  const auto screen_of = [](Players players) { return shown(Model({.players = players, .seed = 77}, 1, {})); };
  EXPECT_THAT(screen_of({2, 1}), AllOf(Not(HasSubstr("seed")), HasSubstr("--random-moves 8 varies the game")));
  for (const Players players : {Players{2, 0}, Players{2, 1, 8}}) {
    EXPECT_THAT(screen_of(players), AllOf(HasSubstr("seed 77"), Not(HasSubstr("--random-moves"))));
  }
}

}  // namespace
}  // namespace reversi::test
