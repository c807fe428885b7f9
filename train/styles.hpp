#pragma once

#include <cmath>

#include "bot/argmax.hpp"
#include "bot/weigh.hpp"
#include "core/split_mix.hpp"

// People are less regular than the bot, and a reader that had met the bot alone would be too sure of them.

namespace tenpai::train {

enum class Style : std::uint8_t {
  Exact,
  Loose,    ///< Mixes up moves that are close.
  Wild,     ///< And some that are not.
  Patient,  ///< Calls only where that is clearly best.
  Casual,
};

Style some_style(core::SplitMix& random);

/// `moves` are those of the view, the best first.
table::Action move_in_style(Style style, const table::View& view, const std::vector<bot::Weighed>& moves,
                            core::SplitMix& random);

/// The move with the most `merit` once noise of this size is added.
template <typename Merit>
const bot::Weighed& draw_one(const std::vector<bot::Weighed>& moves, core::SplitMix& random, float heat,
                             Merit merit) {
  return *bot::argmax(moves, [&](const bot::Weighed& move) {
    const float uniform = (static_cast<float>(random.below(1 << 20)) + 0.5F) / (1 << 20);
    return merit(move) - heat * std::log(-std::log(uniform));
  });
}

}  // namespace tenpai::train
