#pragma once

#include <string_view>
#include <vector>

#include "record/log.hpp"

namespace tenpai::play {

/// The games of a log in any format. They may be unfinished; any other damage throws Error.
std::vector<record::Game> read_undamaged(std::string_view text, const record::RuleOverride& override = {});

/// A negative index counts from the end. Throws Error if there is no such game.
const record::Game& game_at(const std::vector<record::Game>& games, int index);

}  // namespace tenpai::play
