#pragma once

#include "bot/weigh.hpp"

// The forecast sees a hand through a few sums, which blur what sets two close shapes apart. A draw later the
// shapes have grown or not, and that it can see.

namespace tenpai::bot {

/// Every legal action, the best first. Close discards are weighed again by each tile that could come next.
std::vector<Weighed> weigh_a_draw_ahead(const Weigher& weigher);

}  // namespace tenpai::bot
