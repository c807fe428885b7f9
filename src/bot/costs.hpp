#pragma once

#include <array>
#include <string_view>

#include "tenpai/bot/bot.hpp"

namespace tenpai::bot {

/// By the action's number. An illegal one costs infinity.
using Costs = std::array<float, table::action_count>;

/// Those of `rank`, without the figures and reasons that take most of its time. Requires a legal action.
Costs costs(const table::View& view, Level level);

/// Only "fast" and "strong" have costs. Throws Error for any other name.
Level level_with_costs(std::string_view name);

}  // namespace tenpai::bot
