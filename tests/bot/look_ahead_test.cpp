#include "bot/look_ahead.hpp"

#include <gtest/gtest.h>

#include "core/sample.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;

/// Deals every unseen copy in turn. Nobody else has moved, so the opponents are read as before.
double mean_after_a_draw(const View& view, Action discard) {
  Round round = view.round();
  round.apply(round.event_of(view.seat(), discard));
  const bot::Weigher now(view, bot::learnt_weights);
  double sum = 0;
  double weight = 0;
  for (int number = 0; number < kind_count + 3; ++number) {
    const Tile tile = Action(number).tile();
    if (round.unplaced(tile) <= 0) continue;
    Round drawn = round;
    drawn.apply({.type = EventType::Draw, .seat = view.seat(), .tile = tile});
    const View then(drawn, view.seat());
    const double chance = round.unplaced(tile) * double{now.supply().odds(tile.kind())};
    sum += chance * bot::Weigher(then, now).weigh()[0].forecast.worth;
    weight += chance;
  }
  return sum / weight;
}

TEST(LookAhead, GivesTheGapThatEveryNextDrawGives) {
  core::Sample searched;
  core::Sample unsearched;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (Table table(presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      const bot::Weigher weigher(view, bot::learnt_weights);
      const std::vector<bot::Weighed> plain = weigher.weigh();
      const std::vector<bot::Weighed> ahead = bot::weigh_a_draw_ahead(weigher);
      table.apply(plain[0].action);
      const auto worth_ahead = [&](const bot::Weighed& move) {
        return std::ranges::find(ahead, move.action, &bot::Weighed::action)->forecast.worth;
      };
      const auto has_moved = [&](const bot::Weighed& move) {
        return worth_ahead(move) != move.forecast.worth;
      };
      ASSERT_LE(std::ranges::count_if(plain, has_moved), 4);
      if (!has_moved(plain[0]) || !has_moved(plain[1])) continue;
      const auto gain = [&](const bot::Weighed& move) {
        return mean_after_a_draw(view, move.action) - weigher.forecast_without(*move.offered).worth;
      };
      const double gap = plain[0].forecast.worth - plain[1].forecast.worth;
      const double truth = gap + gain(plain[0]) - gain(plain[1]);
      searched.add(std::abs(worth_ahead(plain[0]) - worth_ahead(plain[1]) - truth));
      unsearched.add(std::abs(gap - truth));
    }
  }
  EXPECT_GT(searched.count, 40);
  EXPECT_LT(searched.mean(), unsearched.mean() / 10);
}

}  // namespace
}  // namespace tenpai::test
