#pragma once

#include <span>

#include "bot/weigh.hpp"

// A forecast errs by some hundreds of points, and most where self-play seldom goes. Where one move can do all
// that another can, the other's worth is held down to it.

namespace tenpai::bot {

/// Requires that each move has its forecast.
void apply_bounds(const Weigher& weigher, std::span<Weighed> moves);

}  // namespace tenpai::bot
