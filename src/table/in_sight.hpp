#pragma once

#include <vector>

#include "tenpai/table/setup.hpp"

// What the seat of a setup can see, and what it has let pass.

namespace tenpai::table {

/// Their discards, melds and kita. A called discard is counted in its meld.
std::vector<Tile> tiles_of_opponents(const Setup& setup);

/// The setup's `seen`, and each passed tile that is neither among those nor an opponent's.
std::vector<Tile> tiles_elsewhere(const Setup& setup);

/// As a round made of the setup has them. The setup may lack its indicator, and its 13 tiles may have nothing
/// to decide. With `in_riichi`, that came no later than the last own discard. Throws Error as `Round` does.
KindSet kinds_let_pass(Setup setup, bool in_riichi);

}  // namespace tenpai::table
