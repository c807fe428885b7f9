#pragma once

#include "api/ranking.hpp"
#include "cli/console.hpp"

namespace tenpai::cli {

/// In a player's words, such as "discard 5m", "riichi with 3z" or "chi 4m with 35m, then 9p".
std::string describe(const bot::Option& option, const table::View& view);

void print(const Printer& out, const api::Ranking& ranking);

}  // namespace tenpai::cli
