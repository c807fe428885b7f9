#pragma once

#include <optional>
#include <string>

#include "tenpai/table/table.hpp"

// The one description of a table's answers. Python and JavaScript both hand out this JSON.

namespace tenpai::play {

/// The round as a seat sees it, or with every hand if there is no seat.
std::string view_json(const table::Table& table, std::optional<int> seat);
/// "null" until the round is over.
std::string result_json(const table::Table& table);
std::string standings_json(const table::Table& table);
/// The bot's options for a seat, as a list.
std::string options_json(const table::Table& table, int seat);
std::string action_json(table::Action action);

}  // namespace tenpai::play
