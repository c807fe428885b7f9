#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tenpai/core/hand.hpp"
#include "tenpai/core/rules.hpp"
#include "tenpai/core/tile.hpp"
#include "tenpai/core/tile_counts.hpp"

namespace tenpai {

enum class Riichi : std::uint8_t { None, Single, Double };

/// What a player knows besides their own hand.
struct Situation {
  Rules rules{};
  Wind seat = Wind::South;  ///< East is the dealer.
  Wind round = Wind::East;
  std::vector<Tile> dora{};      ///< The indicators, not the dora themselves. At most five.
  std::vector<Tile> discards{};  ///< The player's own, called ones included.
  std::vector<Tile> seen{};      ///< Any other tiles in sight.
  Riichi riichi = Riichi::None;
  int kita = 0;    ///< Norths that the player has set aside, with three players.
  int honba = 0;   ///< Counters.
  int sticks = 0;  ///< Riichi sticks on the table.
};

/// The copies of each kind that the player cannot see. Throws Error if the hand cannot be in this situation.
TileCounts unseen_tiles(const Hand& hand, const Situation& situation);

/// "east", "south", "west" or "north".
std::string_view name(Wind wind) noexcept;

}  // namespace tenpai
