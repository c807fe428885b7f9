#include "bot/places.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "bot/rare_position.hpp"
#include "bot/stakes.hpp"
#include "bot/typed.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using table::ActionType;
using table::Ladder;
using testing::ElementsAre;

Ladder paying(std::initializer_list<int> places, int per_thousand = 0) {
  Ladder ladder{.per_thousand = per_thousand};
  std::ranges::copy(places, std::back_inserter(ladder.places));
  return ladder;
}

TEST(Ladder, IsNamedByRoomAndRankForEachKindOfGame) {
  Rules east = presets::majsoul;
  east.winds = 1;
  EXPECT_EQ(table::ladder_named("tenhou-houou-7", presets::tenhou), paying({90, 45, 0, -135}));
  EXPECT_EQ(table::ladder_named("Tenhou Tokujou 4", east), paying({50, 20, 0, -60}));
  EXPECT_EQ(table::ladder_named("tenhou-houou-7", presets::tenhou_3p), paying({135, 0, -135}));
  EXPECT_EQ(table::ladder_named("majsoul-jade-master2", presets::majsoul), paying({125, 60, -5, -195}, 1));
  EXPECT_EQ(table::ladder_named("majsoul-gold-expert1", east), paying({55, 25, -5, -55}, 1));
  EXPECT_EQ(table::ladder_named("majsoul-throne-saint3", presets::majsoul_3p), paying({255, 0, -305}, 1));
  EXPECT_THROW(table::ladder_named("tenhou-houou-11", presets::tenhou), Error);
}

TEST(Ladder, IsRefusedUnlessItPaysForDoingWell) {
  const table::Table table;
  for (const Ladder& ladder : {paying({1, 0, -1}), paying({0, 1, 2, 3}), paying({5, 5, 5, 5}),
                               paying({3, 2, 1, 0}, -1), paying({2'000'000, 0, 0, 0})}) {
    EXPECT_THROW(table.view(0, ladder), Error);
  }
  EXPECT_EQ(bot::rank(table.view(0, paying({0, 0, 0, 0}, 1))).size(), table.legal().size());
}

TEST(Places, AreEvenAtTheStartAndFollowTheScores) {
  for (const Rules& rules : {presets::tenhou, presets::tenhou_3p}) {
    const int players = static_cast<int>(rules.players);
    table::RoundStart start = table::first_round(rules);
    for (int place = 0; place < players; ++place) {
      EXPECT_NEAR(bot::places_from(bot::Standing(rules, start, 1))[place], 1.0 / players, 0.03);
    }
    for (start.number = 0; start.number < 7; start.number += start.number == 2 ? 2 : 1) {
      bot::PlaceChances before{0, 0, 1, 1};
      for (start.scores[1] = 0; start.scores[1] < 100'000; start.scores[1] += 2000) {
        const bot::PlaceChances places = bot::places_from(bot::Standing(rules, start, 1));
        EXPECT_NEAR(std::accumulate(places.begin(), places.begin() + players, 0.0), 1, 1e-4);
        EXPECT_GE(places[0], before[0]);
        EXPECT_LE(places[players - 1], before[players - 1]);
        before = places;
      }
      EXPECT_GT(before[0], 0.9);
    }
  }
}

/// South 4, with a ron of 2,000 points on offer.
table::View last_ron(const table::PerSeat<int>& scores, const std::optional<Ladder>& ladder = std::nullopt) {
  const Typed typed{.hand = "234m567p34588s67m",
                    .dora = "1z",
                    .seats = {"", "1z 9p 2z 6z", "9m 1s 3z 4z 5m"},
                    .discarder = 2,
                    .number = 7,
                    .scores = scores};
  return {typed.view().round(), typed.seat, ladder};
}

TEST(Places, AreCertainAfterAWinThatEndsTheGame) {
  const std::vector<bot::Option> options = bot::rank(last_ron({42'000, 24'000, 17'000, 17'000}));
  EXPECT_THAT(std::ranges::find(options, table::Action(ActionType::Ron), &bot::Option::action)->places,
              ElementsAre(0, 1, 0, 0));
}

TEST(Places, DecideWhetherToWinIntoThirdPlace) {
  const table::PerSeat<int> scores{30'500, 25'000, 15'000, 29'500};
  EXPECT_EQ(bot::choose(last_ron(scores, paying({0, 0, 0, -100}))), ActionType::Ron);
  EXPECT_NE(bot::choose(last_ron(scores, paying({100, 0, 0, 0}))), ActionType::Ron);
}

double pay_of(const bot::Option& option, const Ladder& ladder) {
  return std::inner_product(option.places.begin(), option.places.end(), ladder.places.begin(), 0.0);
}

// With places alone to play for, a cost is nothing but a loss of places.
TEST(Places, OfTheOptionsAgreeWithTheirCosts) {
  int costly = 0;
  int agreeing = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Rules rules = seed % 3 == 0 ? presets::tenhou_3p : presets::tenhou;
    const Ladder ladder = table::ladder_named("tenhou-houou-7", rules);
    table::RoundStart start = table::first_round(rules);
    start = {static_cast<int>(seed % 2 == 0 ? 6 : seed % 3), 1, 1, start.scores};
    start.scores[seed % 3] -= 6000;
    start.scores[(seed + 1) % 3] += 5000;
    for (table::Table table(rules, seed, start); !table.result();) {
      const std::vector<bot::Option> options = bot::rank(table.view(table.seat(), ladder));
      for (const bot::Option& option : options) {
        ASSERT_NEAR(std::accumulate(option.places.begin(), option.places.end(), 0.0), 1, 1e-3);
        if (option.cost < 100) continue;
        ++costly;
        agreeing += int{pay_of(option, ladder) < pay_of(options[0], ladder)};
      }
      table.apply(options[0].action);
    }
  }
  EXPECT_GT(costly, 5000);
  EXPECT_GT(agreeing, 0.995 * costly);
}

// Far ahead, a yakuman is all that could cost a place, so a small error in its weight shows.
TEST(Places, OfAFarLeaderFollowTheCostsAndAreSeldomLast) {
  const Ladder ladder = paying({125, 60, -5, -195});
  const Ladder with_points = paying({125, 60, -5, -195}, 1);
  double worst_gap = 0;
  double most_last = 0;
  for (int seed = 0; seed < 200; ++seed) {
    RarePosition maker(seed);
    std::string hand = maker.take_run(2);
    hand += maker.take_pair(RarePosition::simples);
    hand += maker.take_runs(3);
    hand += maker.take_loose(1, kinds::dragons);
    Typed position = maker.position(hand, 2 + maker.random.below(8));
    const int lead = 300 * maker.random.below(30);
    position.number = 7;
    position.scores = {20'000 - lead / 3, 45'000 + lead, 20'000 - lead / 3, 15'000 - lead / 3};
    const table::Round round = position.view().round();

    const std::vector<bot::Option> options = bot::rank({round, position.seat, ladder});
    for (std::size_t index = 1; index < options.size(); ++index) {
      worst_gap = std::max(worst_gap, pay_of(options[index], ladder) - pay_of(options[index - 1], ladder));
    }
    most_last = std::max(most_last, bot::rank({round, position.seat, with_points})[0].places[3]);
  }
  EXPECT_LT(worst_gap, 0.1);
  EXPECT_LT(most_last, 0.005);
}

}  // namespace
}  // namespace tenpai::test
