#pragma once

#include "record/json.hpp"

namespace tenpai::record {

/// The rules of a Mahjong Soul record's `head.config`. Throws Error for an event mode, which is another game.
Rules majsoul_rules(const Json& config, Players players, bool& knows_its_end);

}  // namespace tenpai::record
