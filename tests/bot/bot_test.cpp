#include "tenpai/bot/bot.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <set>

#include "bot/simple.hpp"
#include "bot/typed.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::test {
namespace {

using namespace table;
using bot::Level;

void expect_sound(const std::vector<bot::Option>& options, const View& view) {
  ActionSet listed;
  for (const bot::Option& option : options) {
    listed.insert(option.action);
    EXPECT_TRUE(std::isfinite(option.cost));
    EXPECT_TRUE(option.win_chance >= 0 && option.win_chance <= 1) << option.win_chance;
    EXPECT_TRUE(option.deal_in_chance >= 0 && option.deal_in_chance < 1) << option.deal_in_chance;
  }
  EXPECT_EQ(listed, view.legal());
  EXPECT_EQ(std::ssize(options), listed.size());
  EXPECT_EQ(options[0].cost, 0);
  EXPECT_TRUE(std::ranges::is_sorted(options, {}, &bot::Option::cost));
  EXPECT_EQ(bot::choose(view), options[0].action);
}

TEST(Bot, RanksEveryLegalActionUnderEveryPreset) {
  std::set<ActionType> ranked;
  std::uint64_t seed = 0;
  for (const auto& preset : all_presets()) {
    for (int round = 0; round < 6; ++round) {
      for (Table table(preset.rules, ++seed); !table.result();) {
        const View view = table.view(table.seat());
        const std::vector<bot::Option> options = bot::rank(view);
        expect_sound(options, view);
        for (const bot::Option& option : options) {
          ranked.insert(option.action.type());
        }
        // A seat that plays at random leads the others into odd positions.
        table.apply(view.seat() == round % 4 ? bot::choose_random(view, seed + view.round().tiles_left())
                                             : options[0].action);
      }
    }
  }
  EXPECT_GE(ranked.size(), 10);
}

// The signature is that of x86-64 Linux. New weights or features change it, but no platform may.
TEST(Bot, GivesTheSameBitsOnEveryPlatform) {
  std::uint64_t signature = 0;
  for (const Rules& rules : {presets::tenhou, presets::tenhou_3p}) {
    for (Table table(rules, 1); !table.is_over();) {
      if (table.result()) table.next_round();
      const std::vector<bot::Option> options = bot::rank(table.view(table.seat()));
      for (const bot::Option& option : options) {
        for (const double figure : {option.cost, option.win_chance, option.deal_in_chance}) {
          signature = signature * 1'000'003 + std::bit_cast<std::uint64_t>(figure);
        }
      }
      table.apply(options[0].action);
    }
  }
  EXPECT_EQ(signature, 3'311'220'897'238'122'560U);
}

TEST(Bot, CannotWinAfterTheLastDiscard) {
  for (const bot::Option& option : bot::rank(Typed{.hand = "23456m345p22789s1z", .tiles_left = 0}.view())) {
    EXPECT_EQ(option.win_chance, 0);
  }
}

TEST(Bot, HasNothingToSayOutOfTurn) {
  const View view = Table().view(2);
  EXPECT_TRUE(bot::rank(view).empty());
  EXPECT_THROW(bot::choose(view), Error);
}

TEST(Bot, LosesMoreAtWeakerLevels) {
  std::array<double, 4> lost{};
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    for (Table table(presets::tenhou, seed); !table.result();) {
      const View view = table.view(table.seat());
      const std::vector<bot::Option> options = bot::rank(view);
      for (const Level level : {Level::Beginner, Level::Casual, Level::Fast}) {
        lost[static_cast<std::size_t>(level)] +=
            std::ranges::find(options, bot::choose(view, level, seed + view.round().tiles_left()),
                              &bot::Option::action)
                ->cost;
      }
      table.apply(options[0].action);
    }
  }
  EXPECT_GT(lost[0], 1.5 * lost[1]);
  EXPECT_GT(lost[1], lost[2] + 10'000);
}

}  // namespace
}  // namespace tenpai::test
