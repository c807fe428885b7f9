#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tenpai/core/hand.hpp"
#include "tenpai/core/kind_set.hpp"
#include "tenpai/core/tile.hpp"

// The parsers take UTF-8 in any spelling that has one reading, and never drop a character.
// They throw Error with the cause and, where one character is at fault, its position.

namespace tenpai {

/// Longer text is refused unread.
inline constexpr std::size_t max_notation_bytes = 4096;

/// Such as "123m406p1122z pon:777z".
Hand parse_hand(std::string_view text, Players players = Players::Four);

/// Any number of tiles without melds, in the order written.
std::vector<Tile> parse_tiles(std::string_view text);

/// Exactly one tile.
Tile parse_tile(std::string_view text);

/// The tiles in the order given, such as "19m55z3m".
std::string to_string(std::span<const Tile> tiles);

/// Such as "69m1z".
std::string to_string(KindSet set);

}  // namespace tenpai
