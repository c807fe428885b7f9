#pragma once

#include "tenpai/tenpai.hpp"

// Slow answers written straight from the definitions. They share no code or table with the engine.

namespace tenpai::test::oracle {

/// The fewest tiles that `held` lacks of any `melds` melds, and a pair if asked, that use no fifth copy.
int regular_distance(const TileCounts& held, int melds, bool pair, Players players);
int seven_pairs_distance(const TileCounts& held, Players players);
int thirteen_orphans_distance(const TileCounts& held);

/// Shanten, and the kinds whose draw lowers it.
Acceptance acceptance(const TileCounts& held, Players players);

/// Whether the tiles are melds and one pair, or seven different pairs, or thirteen orphans.
bool is_complete(const TileCounts& held);

}  // namespace tenpai::test::oracle
