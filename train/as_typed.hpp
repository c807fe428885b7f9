#pragma once

#include <optional>

#include "core/split_mix.hpp"
#include "tenpai/table/view.hpp"

namespace tenpai::train {

/// The position as a person might type it: with no mark on what went as it was drawn, and often without the
/// seats that have neither melds nor riichi. Requires a view with something to decide. Empty if it cannot be
/// typed so.
std::optional<table::View> as_typed(const table::View& view, core::SplitMix& random);

}  // namespace tenpai::train
