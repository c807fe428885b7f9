#include "bot/look_ahead.hpp"

#include <gtest/gtest.h>

#include "core/sample.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;

float worth_of(const std::vector<bot::Weighed>& moves, Action action) {
  return bot::points_in_a_unit * std::ranges::find(moves, action, &bot::Weighed::action)->forecast.worth;
}

/// What it costs to throw `second` after `first` and a draw. Deals every unseen copy, and tries every move.
double mean_regret(const View& view, Action first, Action second) {
  Round round = view.round();
  round.apply(round.event_of(view.seat(), first));
  const bot::Weigher now(view, bot::learnt_weights);
  double sum = 0;
  double weight = 0;
  for (int number = 0; number < kind_count + 3; ++number) {
    const Tile tile = Action(number).tile();
    if (round.unplaced(tile) <= 0) continue;
    Round drawn = round;
    drawn.apply({.type = EventType::Draw, .seat = view.seat(), .tile = tile});
    const View then(drawn, view.seat());
    const std::vector<bot::Weighed> moves = bot::Weigher(then, now).weigh();
    const double chance = round.unplaced(tile) * double{now.supply().odds(tile.kind())};
    sum += chance * (worth_of(moves, moves[0].action) - worth_of(moves, second));
    weight += chance;
  }
  return sum / weight;
}

/// Calls `visit(weigher, view, plain, ahead)` for each decision of some rounds.
void for_each_decision(std::uint64_t rounds, const auto& visit) {
  for (std::uint64_t seed = 0; seed < rounds; ++seed) {
    for (Table table(presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      const bot::Weigher weigher(view, bot::learnt_weights);
      const std::vector<bot::Weighed> plain = weigher.weigh();
      visit(weigher, view, plain, bot::weigh_a_draw_ahead(weigher));
      table.apply(plain[0].action);
    }
  }
}

TEST(LookAhead, GivesTheGapThatEveryNextDrawGives) {
  core::Sample searched;
  core::Sample unsearched;
  for_each_decision(4, [&](const auto& weigher, const View& view, const auto& plain, const auto& ahead) {
    const auto has_moved = [&](const bot::Weighed& move) {
      return worth_of(ahead, move.action) != worth_of(plain, move.action);
    };
    ASSERT_LE(std::ranges::count_if(plain, has_moved), 5);
    if (!has_moved(ahead[0]) || weigher.threats().opponents[0].ready > 0.1F) return;
    const Action best = ahead[0].action;
    for (const bot::Weighed& move : std::span(ahead).subspan(1)) {
      if (!has_moved(move)) continue;
      const double truth = mean_regret(view, best, move.action) - mean_regret(view, move.action, best);
      const double gap = worth_of(ahead, best) - worth_of(ahead, move.action);
      // The search takes 30 points of each regret for noise, and may level a gap of 5.
      EXPECT_NEAR(gap, truth, 35);
      searched.add(std::abs(gap - truth));
      unsearched.add(std::abs(worth_of(plain, best) - worth_of(plain, move.action) - truth));
    }
  });
  EXPECT_GT(searched.count, 40);
  EXPECT_LT(searched.mean(), 0.7 * unsearched.mean());
}

TEST(LookAhead, LevelsTheDrawnTileButNeverIntoDanger) {
  int levelled = 0;
  for_each_decision(8, [&](const auto& weigher, const View& view, const auto& plain, const auto& ahead) {
    if (ahead.size() < 2 || ahead[0].forecast.worth != ahead[1].forecast.worth) return;
    if (ahead[0].offered != view.own().concealed->drawn || ahead[0].action == plain[0].action) return;
    ++levelled;
    EXPECT_TRUE(weigher.threats().opponents[0].ready < 0.5F ||
                ahead[0].offered_chance <= ahead[1].offered_chance);
  });
  EXPECT_GT(levelled, 5);
}

}  // namespace
}  // namespace tenpai::test
