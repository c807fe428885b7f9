#pragma once

#include <span>

#include "record/json.hpp"

// The rules that a Tenhou JSON log states. Logs converted from Mahjong Soul name that game's rooms.

namespace tenpai::record {

Rules room_rules(const Json& rule, Players players, bool& knows_its_end);

/// Some converters say that there are no red fives whatever the room, so the tiles have the last word.
void allow_reds_played(std::span<const Json> rounds, Rules& rules);

}  // namespace tenpai::record
