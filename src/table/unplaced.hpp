#pragma once

#include "tenpai/table/round.hpp"

namespace tenpai::table {

/// The tiles that are neither face up nor in a hand that is known, in ascending order.
inline auto unplaced_tiles(const Round& round) noexcept {
  FixedVector<Tile, kind_count * copies_per_kind> tiles;
  for (const Kind kind : kinds::in_play(round.rules().players)) {
    const int reds =
        kind.is_five() && round.rules().red_fives ? round.unplaced(Tile::red_five(kind.suit())) : 0;
    for (int copy = 0, all = round.unplaced(kind); copy < all; ++copy) {
      tiles.push_back(copy < reds ? Tile::red_five(kind.suit()) : kind);
    }
  }
  return tiles;
}

}  // namespace tenpai::table
