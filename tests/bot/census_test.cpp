#include "bot/census.hpp"

#include <gtest/gtest.h>

#include "bot/typed.hpp"
#include "bot/weigh.hpp"

namespace tenpai::test {
namespace {

/// With no opponent to read, every unseen copy is as likely as another.
std::array<float, bot::census_inputs> census_in(const Typed& typed, Tile discard) {
  const table::View view = typed.view();
  const bot::Sight sight(view.round(), view.seat());
  bot::OwnHand hand(sight);
  hand.tiles.remove(discard);
  return bot::census_of(sight, bot::Supply(sight, {}), hand).values();
}

Tile tile_named(std::string_view name) { return parse_tiles(name)[0]; }

TEST(Census, SeesNoShapeAcrossTwoSuits) {
  // 9m 1p and 9s 1z lie side by side among the kinds.
  const auto across = census_in({.hand = "159m159p159s12346z", .dora = "7z"}, tile_named("6z"));
  const auto within = census_in({.hand = "189m159p159s12346z", .dora = "7z"}, tile_named("6z"));
  constexpr std::size_t lone_terminals = 7;
  constexpr std::size_t edges = 18;
  EXPECT_FLOAT_EQ(1.5F * across[lone_terminals], 6);
  EXPECT_FLOAT_EQ(across[edges], 0);
  EXPECT_FLOAT_EQ(1.5F * within[lone_terminals], 5);
  EXPECT_FLOAT_EQ(within[edges], 1);
}

TEST(Census, IsTheSameForAHandInOtherSuitsAndMirrored) {
  const auto census = census_in({.hand = "1245m3377p268s155z", .dora = "2z"}, tile_named("1z"));
  const auto swapped = census_in({.hand = "268m1245p3377s155z", .dora = "2z"}, tile_named("1z"));
  const auto mirrored = census_in({.hand = "5689m3377p248s155z", .dora = "2z"}, tile_named("1z"));
  for (std::size_t index = 0; index < census.size(); ++index) {
    EXPECT_NEAR(swapped[index], census[index], 1e-4) << index;
    EXPECT_NEAR(mirrored[index], census[index], 1e-4) << index;
  }
  EXPECT_GT(std::ranges::count_if(census, [](float input) { return input > 0; }), 10);
}

}  // namespace
}  // namespace tenpai::test
