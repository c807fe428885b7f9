#pragma once

#include <string>
#include <string_view>

#include "play/logged_table.hpp"

namespace tenpai::play {

/// As JSON: how the game began, and each round's wall and moves.
std::string save(const LoggedTable& game);
/// Plays the moves again, which checks them. Throws Error for anything that `save` could not have written.
LoggedTable restore(std::string_view saved);

/// From its digits. Throws Error for anything else.
std::uint64_t parse_seed(std::string_view text);

}  // namespace tenpai::play
