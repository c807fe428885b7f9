#pragma once

#include "bot/network.hpp"
#include "bot/supply.hpp"

namespace tenpai::bot {

inline constexpr int census_inputs = 32;

/// The hand as a player sorts it: its lone tiles, pairs and unfinished runs, each by its sort and by what is
/// left to fill it. Reach blurs these into sums, and close discards differ in little else.
Inputs<census_inputs> census_of(const Sight& sight, const Supply& supply, const OwnHand& hand) noexcept;

}  // namespace tenpai::bot
