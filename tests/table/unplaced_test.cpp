#include "table/unplaced.hpp"

#include <gmock/gmock.h>

#include "tenpai/table/wall.hpp"

namespace tenpai::test {
namespace {

TEST(UnplacedTiles, AreTheWallLessTheDeal) {
  for (const Preset& preset : all_presets()) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const table::RoundStart start = table::first_round(preset.rules);
      const table::Wall wall(preset.rules, seed, start);
      const table::Deal deal = wall.deal(start);
      std::vector tiles{deal.indicator};
      std::ranges::copy(unplaced_tiles(table::Round(preset.rules, deal)), std::back_inserter(tiles));
      for (const auto& hand : deal.hands) {
        std::ranges::copy(hand, std::back_inserter(tiles));
      }
      EXPECT_TRUE(std::ranges::is_permutation(tiles, wall.tiles())) << preset.name;
    }
  }
}

}  // namespace
}  // namespace tenpai::test
