#pragma once

#include <cstdint>

#include "tenpai/table/view.hpp"

// Two baselines. Each requires a view with a legal action.

namespace tenpai::bot {

/// Any legal action, each as likely as the next.
table::Action choose_random(const table::View& view, std::uint64_t seed);

/// A tile counter. It keeps the widest hand, always declares riichi, calls only with a value triplet or
/// toward tanyao, and never defends.
table::Action choose_simple(const table::View& view, std::uint64_t seed);

}  // namespace tenpai::bot
