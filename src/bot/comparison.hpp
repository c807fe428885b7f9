#pragma once

#include "bot/scene.hpp"

// A reason is the first count, in the order that a player would look at them, that favours the better move
// and is large enough to account for the gap. Estimates only choose among the counts, so a reason stays true
// whoever ranked the moves.

namespace tenpai::bot {

/// In favour of `better`. Requires two moves after which the round goes on.
Fact fact_between(const Scene& scene, const Option& better, const Option& worse);

}  // namespace tenpai::bot
