#include "table/script.hpp"

namespace tenpai::test {
namespace {

constexpr int east_4 = 3;
constexpr int south_3 = 6;
constexpr int south_4 = 7;
constexpr int west_1 = 8;
constexpr int west_4 = 11;

TEST(Game, PassesTheDealAndClearsTheCountersUnlessTheDealerWins) {
  EXPECT_EQ(cheap_ron(0, 1, {.honba = 2}).next_round(), "East 1, 3 honba");
  EXPECT_EQ(cheap_ron(1, 0, {.honba = 2}).next_round(), "East 2");
  EXPECT_EQ(cheap_ron(1, 0, {.round = east_4}).next_round(), "South 1");
  EXPECT_EQ(cheap_ron(1, 0, {.rules = presets::tenhou_3p, .round = 2}).next_round(), "South 1");
}

TEST(Game, EndsAfterSouth4IfAnySeatHasTheTarget) {
  for (int leader = 0; leader < 3; ++leader) {
    Points scores(4, 23'000);
    scores[leader] = 29'000;
    EXPECT_EQ(cheap_ron(leader, 3, {.round = south_4, .scores = scores}).next_round(), "over");
    scores[leader] = 28'900;
    EXPECT_EQ(cheap_ron(leader, 3, {.round = south_4, .scores = scores}).next_round(), "West 1");
  }
  EXPECT_EQ(cheap_ron(0, 1, {.round = south_3, .scores = {50'000}}).next_round(), "South 4");
}

TEST(Game, InTheWestEndsWithTheTargetOrAfterWest4) {
  EXPECT_EQ(cheap_ron(1, 2, {.round = west_1}).next_round(), "West 2");
  EXPECT_EQ(cheap_ron(1, 2, {.round = west_1, .scores = {30'000}}).next_round(), "over");
  EXPECT_EQ(cheap_ron(1, 2, {.round = west_4}).next_round(), "over");
  EXPECT_EQ(cheap_ron(0, 1, {.rules = presets::tenhou_3p, .round = west_4 - 1}).next_round(), "over");
}

TEST(Game, LetsADealerWhoIsNotFirstPlayOnEvenInWest4) {
  EXPECT_EQ(cheap_ron(3, 2, {.round = south_4, .scores = {40'000}}).next_round(), "South 4, 1 honba");
  EXPECT_EQ(cheap_ron(3, 2, {.round = west_4}).next_round(), "West 4, 1 honba");
}

TEST(Game, EndsWhenTheLastDealerWinsOrIsReadyInFirstPlaceWithTheTarget) {
  const auto dealer_with = [](int score) {
    return Setting{.round = south_4, .scores = {1000, 2000, 3000, score}};
  };
  EXPECT_EQ(cheap_ron(3, 2, dealer_with(28'500)).next_round(), "over");
  EXPECT_EQ(cheap_ron(3, 2, dealer_with(28'400)).next_round(), "South 4, 1 honba");
  Setting ready = dealer_with(27'000);
  ready.hands[3] = pinfu;
  EXPECT_EQ(Script(ready).to_the_end().next_round(), "over");

  Setting three{.rules = presets::tenhou_3p, .round = south_3, .scores = {35'000, 31'500, 38'500}};
  EXPECT_EQ(cheap_ron(2, 1, three).next_round(), "over");
  three.scores[2] -= 100;
  EXPECT_EQ(cheap_ron(2, 1, three).next_round(), "South 3, 1 honba");
}

TEST(Game, NeverEndsOnAnAbort) {
  Script game(
      {.round = south_4, .scores = {20'000, 20'000, 20'000, 40'000}, .hands = {"", "", "", "19m19p19s123z"}});
  EXPECT_EQ(game.play("3 nine_terminals").next_round(), "South 4, 1 honba");
}

TEST(Game, EndsBelowZeroButNotAtIt) {
  EXPECT_EQ(cheap_ron(1, 0, {.scores = {900}}).next_round(), "over");
  EXPECT_EQ(cheap_ron(1, 0, {.scores = {1000}}).next_round(), "East 2");
}

TEST(Game, BreaksTiesByTheSeatsOfEast1) {
  const Script tied = cheap_ron(3, 0, {.round = south_4, .scores = {11'500, 35'000, 20'000, 33'500}});
  EXPECT_EQ(tied.next_round(), "South 4, 1 honba");
  const table::Standings standings = table::standings(presets::tenhou, {14'000, 35'000, 14'000, 35'000}, 2);
  EXPECT_EQ(tied.per_player(standings.ranks), (Points{3, 1, 4, 2}));
  EXPECT_EQ(tied.per_player(standings.scores), (Points{14'000, 37'000, 14'000, 35'000}));
}

TEST(Game, GivesEveryStickLeftToFirstPlace) {
  Script game({.round = south_4, .sticks = 2, .scores = {23'000, 35'000, 20'000, 20'000}, .hands = {pinfu}});
  EXPECT_EQ(game.play("0 riichi").to_the_end().next_round(), "over");
  EXPECT_EQ(game.per_player(game.table().standings().scores), (Points{25'000, 37'000, 19'000, 19'000}));
}

TEST(Game, IsSettledInPointsHoweverItEnds) {
  for (const Script& game : {cheap_ron(0, 1, {.scores = {44'500, 1000, 30'000, 24'500}}),
                             cheap_ron(0, 1, {.round = south_4, .scores = {45'000, 500, 30'000, 24'500}})}) {
    EXPECT_EQ(game.next_round(), "over");
    EXPECT_EQ(game.per_player(game.table().standings().points), (Points{56'000, -50'500, 10'000, -15'500}));
  }
}

TEST(Game, SharesTiedPlacesAndTheirSticksInATournament) {
  const table::Standings standings = table::standings(presets::m_league, {30'000, 9000, 30'000, 30'000}, 1);
  EXPECT_EQ(standings.ranks, (table::PerSeat<int>{1, 4, 1, 1}));
  EXPECT_EQ(standings.scores, (table::PerSeat<int>{30'400, 9000, 30'300, 30'300}));
  EXPECT_EQ(standings.points, (table::PerSeat<int>{17'200, -51'000, 16'900, 16'900}));
}

TEST(Game, ReportsOnlyEachRoundsOwnChanges) {
  table::Table table = cheap_ron(1, 0, {}).table();
  Script abort({.round = 1, .hands = {"", "19m19p19s123z"}});
  table.next_round(abort.table().wall());
  table.apply(table::ActionType::NineTerminals);
  EXPECT_EQ(table.result()->changes, table::PerSeat<int>{});
  EXPECT_EQ(abort.per_player(table.result()->scores), (Points{24'000, 26'000, 25'000, 25'000}));
}

}  // namespace
}  // namespace tenpai::test
