#pragma once

#include <optional>
#include <string_view>

#include "record/game.hpp"

// The parts of mjai that are read straight from text.

namespace tenpai::record::mjai {

/// Empty for a hidden tile. Throws Error for no tile.
std::optional<Tile> tile_spelt(std::string_view text);

/// Nine events in ten are a draw or a discard with no other fields, and a JSON value for each would be most
/// of the time spent on a log. Takes one off the text. Anything else is left, for the general reader.
std::optional<Event> take_draw_or_discard(std::string_view& text);

}  // namespace tenpai::record::mjai
