#include "tenpai/bot/worlds.hpp"

#include <gtest/gtest.h>

#include <ranges>

#include "bot/simple.hpp"
#include "bot/typed.hpp"
#include "core/split_mix.hpp"
#include "tenpai/bot/bot.hpp"

namespace tenpai::test {
namespace {

/// Calls `visit(table)` at some decisions of the bot's games under every preset.
template <typename Visit>
void at_decisions_of_self_play(int rounds, Visit visit) {
  core::SplitMix random(3);
  for (int round = 0; round < rounds; ++round) {
    for (table::Table table(all_presets()[round % all_presets().size()].rules, round); !table.result();) {
      if (random.below(25) == 0) visit(table);
      table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast));
    }
  }
}

bool can_ron(const table::Player& player, const table::Round& round, int seat) {
  const Check checked = check(player.hand(round.rules().players), table::View(round, seat).situation());
  return std::ranges::any_of(checked.waits, [](const WaitCheck& wait) { return wait.ron.score.han > 0; });
}

TEST(Worlds, KeepWhatTheSeatSeesAndDealHandsThatFitTheirPlay) {
  int in_riichi = 0;
  int open_and_ready = 0;
  int with_yaku = 0;
  at_decisions_of_self_play(56, [&](const table::Table& table) {
    // Any seat may ask, also while another is to move.
    const int own = table.round().after(table.seat(), table.round().tiles_left() % 2);
    const bot::Worlds worlds(table.view(own));
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const table::Round world = worlds.round(seed);
      ASSERT_EQ(table::View(world, own), table.view(own));
      for (int seat = 0; seat < world.players(); ++seat) {
        const table::Player& player = world.player(seat);
        if (seat == own || (seat == world.turn() && world.phase() == table::Phase::Turn)) continue;
        EXPECT_EQ(player.furiten(), Furiten::None);
        in_riichi += int{player.riichi != Riichi::None};
        EXPECT_TRUE(player.riichi == Riichi::None || !player.concealed->waits.empty());
        if (!player.open || player.concealed->waits.empty()) continue;
        ++open_and_ready;
        with_yaku += int{can_ron(player, world, seat)};
      }
    }
  });
  EXPECT_GT(in_riichi, 100);
  EXPECT_GT(open_and_ready, 100);
  EXPECT_GT(with_yaku, 0.85 * open_and_ready);
}

TEST(Worlds, DealInAsOftenAsTheBotSaysOfEachTile) {
  const table::View view =
      Typed{.hand = "3568m356p24567s2z4m", .seats = {"", "3z9m1z9s1p", "1s 3z 9m 2z riichi:1p"}}.view();
  const bot::Worlds worlds(view);
  constexpr int count = 3000;
  std::array<int, kind_count> deal_ins{};
  for (int seed = 0; seed < count; ++seed) {
    const table::Round world = worlds.round(seed);
    for (const table::Action discard : view.legal()) {
      table::Round after = world;
      after.apply(after.event_of(view.seat(), discard));
      const auto may_ron = [&](int seat) { return after.legal(seat).contains(table::ActionType::Ron); };
      deal_ins[discard.tile().kind().index()] += int{may_ron(0) || may_ron(2) || may_ron(3)};
    }
  }
  for (const bot::Option& option : bot::rank(view)) {
    const double chance = option.deal_in_chance;
    EXPECT_NEAR(deal_ins[option.action.tile().kind().index()] / double{count}, chance, 0.003 + chance / 5)
        << to_string(option.action);
  }
}

TEST(Worlds, AreDealtForThreeRiichiWithHardlyATileLeft) {
  int found = 0;
  for (std::uint64_t seed = 0; found < 3; ++seed) {
    // This bot declares whenever it can.
    for (table::Table table(presets::m_league, seed); !table.result();) {
      const table::View view = table.view(table.seat());
      const auto declared = std::ranges::count_if(std::views::iota(1, 4), [&](int turns) {
        return view.round().player(view.round().after(view.seat(), turns)).riichi != Riichi::None;
      });
      if (declared == 3 && view.round().tiles_left() < 6) {
        const bot::Worlds worlds(view);
        for (std::uint64_t world = 0; world < 50; ++world) {
          EXPECT_FALSE(worlds.round(world).player(view.round().after(view.seat())).concealed->waits.empty());
        }
        ++found;
        break;
      }
      table.apply(bot::choose_simple(view, 0));
    }
  }
}

}  // namespace
}  // namespace tenpai::test
