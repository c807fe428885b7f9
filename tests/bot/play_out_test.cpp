#include "tenpai/bot/play_out.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "bot/examiner.hpp"
#include "bot/grading.hpp"
#include "bot/luck.hpp"
#include "bot/typed.hpp"
#include "tenpai/bot/worlds.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::test {
namespace {

bot::Option discarding(const char* tile) { return {.action = table::Action::discard(parse_tile(tile))}; }

/// Ready on 14s with three dora, where West is in riichi.
table::View ready_against_riichi() {
  return Typed{
      .hand = "234m406p2367888s2z", .dora = "7s", .seats = {"", "3z9m1z9s1p", "1s 3z 9m 2z riichi:1p"}}
      .view();
}

TEST(PlayOut, FindsABlunderAndStopsOnceItIsClear) {
  const std::vector<bot::PlayedOut> played =
      bot::play_out(ready_against_riichi(), {{discarding("3m"), discarding("2z")}});
  EXPECT_EQ(played[1].cost, 0);
  EXPECT_GT(played[0].cost, 2000);
  EXPECT_GE(played[0].cost, 4 * played[0].error);
  EXPECT_LT(played[0].worlds, 400);
}

TEST(PlayOut, GivesTheSameMoveTwiceNoCostAndNoError) {
  const auto played =
      bot::play_out(ready_against_riichi(), {{discarding("2z"), discarding("2z")}}, {.most_worlds = 8});
  EXPECT_EQ(played[0], (bot::PlayedOut{0, 0, 8}));
  EXPECT_EQ(played[1], played[0]);
}

TEST(PlayOut, SeesNothingOfTheHiddenTilesAndNothingOfTheThreads) {
  table::Table table(presets::tenhou, 4);
  while (table.round().tiles_left() > 50 || table.legal().size() < 5) {
    table.result() ? table.next_round()
                   : table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast));
  }
  const int seat = table.seat();
  const table::Table reshuffled(table.view(seat).round(), 99);
  ASSERT_NE(reshuffled.round(), table.round());
  const auto ranked = bot::rank_by_play_out(table.view(seat), {.most_worlds = 6, .seed = 1});
  EXPECT_EQ(bot::rank_by_play_out(reshuffled.view(seat), {.most_worlds = 6, .seed = 1, .threads = 3}),
            ranked);
  EXPECT_NE(bot::rank_by_play_out(table.view(seat), {.most_worlds = 6, .seed = 2}), ranked);
  EXPECT_TRUE(std::ranges::is_sorted(ranked, {}, &bot::Option::cost));
  EXPECT_EQ(ranked[1].reason.against, 0);
}

TEST(PlayOut, StatesAnErrorThatOtherSeedsBearOut) {
  constexpr int seeds = 16;
  double sum = 0;
  double squares = 0;
  double stated = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const auto played = bot::play_out(ready_against_riichi(), {{discarding("3m"), discarding("2z")}},
                                      {.most_worlds = 12, .seed = seed});
    const double gap = played[0].cost - played[1].cost;
    sum += gap;
    squares += gap * gap;
    stated += played[0].error * played[0].error / seeds;
  }
  EXPECT_NEAR(std::sqrt((squares - sum * sum / seeds) / (seeds - 1) / stated), 1, 0.5);
}

TEST(PlayOut, CanBeCancelledAndRefusesAnIllegalMove) {
  const table::View view = ready_against_riichi();
  std::int64_t last = 0;
  const auto stops_early = [&](std::int64_t rounds) { return (last = rounds) < 5; };
  EXPECT_THROW(bot::rank_by_play_out(view, {.progress = stops_early}), Error);
  EXPECT_EQ(last, 5);
  EXPECT_THROW(bot::play_out(view, {{discarding("2z"), discarding("9m")}}), Error);
  EXPECT_THROW(bot::play_out(view, {{discarding("2z")}}), Error);
}

TEST(Examiner, ProvesABlunderOnceAndLeavesASoundMoveAlone) {
  const table::View view = ready_against_riichi();
  const std::vector<bot::Option> forecast = bot::rank_moves(view);
  std::int64_t reports = 0;
  bot::Examined examined;
  bot::Examiner examiner({.progress = [&](std::int64_t rounds) { return rounds == reports++; }}, &examined);
  std::vector<bot::Option> moves = forecast;
  EXPECT_EQ(examiner.examine(view, moves, 0), 0);
  EXPECT_EQ(moves, forecast);

  const std::size_t index = bot::find_move(moves, "3m");
  EXPECT_TRUE(is_suspected(moves[index]));
  const bot::Option blunder = moves[examiner.examine(view, moves, index)];
  EXPECT_EQ(grade_of(blunder), bot::MoveGrade::Blunder);
  EXPECT_FALSE(is_suspected(blunder));
  EXPECT_EQ(reports, 2 * blunder.worlds);

  std::vector<bot::Option> again = forecast;
  examiner.examine(view, again, index);
  EXPECT_EQ(again, moves);
  EXPECT_EQ(reports, 2 * blunder.worlds);
}

TEST(Luck, OfADrawIsNothingOverAllTheTilesThatCouldCome) {
  const table::View view = ready_against_riichi();
  const bot::Stakes stakes(view.round(), view.seat());
  const bot::Worlds worlds(view);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    table::Round round = worlds.round(seed);
    round.apply(round.event_of(view.seat(), discarding("2z").action));
    double sum = 0;
    double largest = 0;
    for (const Kind kind : kinds::all) {
      const int copies = round.unplaced(kind);
      if (copies == 0) continue;
      const bool is_red = kind.is_five() && round.unplaced(Tile::red_five(kind.suit())) == copies;
      table::Round drawn = round;
      drawn.apply(
          {table::EventType::Draw, round.next_to_draw(), is_red ? Tile::red_five(kind.suit()) : kind});
      const double luck = bot::luck_of_draw(drawn, view.seat(), stakes, {0.3F, 0.2F, 0.1F}).worth;
      sum += copies * luck;
      largest = std::max(largest, std::abs(luck));
    }
    EXPECT_NEAR(sum, 0, 1e-3);
    EXPECT_GT(largest, 0.1);
  }
}

}  // namespace
}  // namespace tenpai::test
