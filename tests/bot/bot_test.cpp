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
using testing::HasSubstr;

void expect_sound(const std::vector<bot::Option>& options, const View& view) {
  ActionSet listed;
  for (const bot::Option& option : options) {
    listed.insert(option.action);
    EXPECT_TRUE(std::isfinite(option.cost));
    EXPECT_TRUE(option.win_chance >= 0 && option.win_chance <= 1) << option.win_chance;
    EXPECT_TRUE(option.deal_in_chance >= 0 && option.deal_in_chance < 1) << option.deal_in_chance;
    EXPECT_EQ(option.reason.in_favour, &option == options.data());
    EXPECT_NE(to_string(option.reason, option.action), "");
    const bool blames_shape = !option.reason.in_favour && option.reason.code == bot::ReasonCode::Shape;
    EXPECT_FALSE(blames_shape && option.cost < 0.5) << "a move as good as the best has no worse shape";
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
  EXPECT_EQ(signature, 227'961'636'442'477'408U);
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

std::string reason_for(const std::string& action, const Typed& position) {
  for (const bot::Option& option : bot::rank(position.view())) {
    if (to_string(option.action) == action) return to_string(option.reason, option.action);
  }
  return "not legal";
}

TEST(Reason, IsInAPlayersWords) {
  const PerSeat<std::string> quiet{"4z 9p 1z 1m 8s", "3z 9m 1z 9s", "1s 3z 9m 1p", "1z 9s 1p 2z"};
  const auto on_offer = [&](std::string hand, const std::string& tile) {
    Typed position{.hand = std::move(hand), .seats = quiet, .discarder = 0};
    position.seats[0] += tile;
    return position;
  };
  EXPECT_EQ(reason_for("discard 4m", {.hand = "467m23455p678s pon:555z", .seats = quiet}), "4 more tiles");
  EXPECT_EQ(reason_for("discard 2p", {.hand = "467m23455p678s pon:555z", .seats = quiet}),
            "the hand is not ready");
  EXPECT_EQ(reason_for("discard 0p", {.hand = "67m4056p55s678s pon:555z", .seats = quiet}),
            "wins 1,000, not 2,000");
  EXPECT_EQ(reason_for("pon", on_offer("234m678p45s88m44z1p", "4z")), "no yaku after this pon");
  EXPECT_EQ(reason_for("ron", on_offer("23488m567p34789s", "5s")), "wins 1,000");

  EXPECT_THAT(reason_for("discard 4z", {.hand = "4678m1146p13468s4z", .dora = "3m"}),
              testing::Not(HasSubstr("against")));
  EXPECT_EQ(reason_for("kita", {.hand = "19m2346p13578s456z", .rules = presets::tenhou_3p}),
            "a han and another draw");

  Typed last_round = on_offer("23488m567p34789s", "5s");
  last_round.number = 7;
  last_round.scores = {50'000, 18'000, 18'500, 13'500};
  EXPECT_EQ(reason_for("ron", last_round), "this is enough for second place");

  const Typed threatened{
      .hand = "3568m356p24567s2z4m",
      .seats = {"4z 9p 1z 1m 8s 2m", "3z 9m 1z 9s 1p", "1s 3z 9m 2z riichi:1p", "1z 9s 1p 7z 9p"}};
  EXPECT_EQ(reason_for("discard 2z", threatened), "safe against West's riichi");
  EXPECT_THAT(reason_for("discard 5s", threatened), HasSubstr("most likely to West's riichi"));
}

}  // namespace
}  // namespace tenpai::test
