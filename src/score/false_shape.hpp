#pragma once

#include <optional>

#include "tenpai/score/check.hpp"

namespace tenpai::detail {

/// The rule that a beginner has overlooked, if the hand would be at `supposed_shanten` without it.
std::optional<Note> find_false_shape(const Hand& hand, int supposed_shanten);

}  // namespace tenpai::detail
