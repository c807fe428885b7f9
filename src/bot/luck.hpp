#pragma once

#include "bot/forecast.hpp"
#include "bot/stakes.hpp"
#include "core/split_mix.hpp"
#include "tenpai/table/table.hpp"

// Most of what comes of a move is luck. Where the chances are known exactly, a rough value for each outcome
// gives a number that is zero on average and follows that luck. Taking it off leaves the mean alone and
// quiets the rest.

namespace tenpai::bot {

bool has_just_drawn(const table::Table& table) noexcept;

struct DrawInQuestion {
  std::optional<Kind> instead{};  ///< Stands for the tile that was drawn.
  /// Whether the seat's own deal-ins count by their forecast, so that drawing a winning tile of another's is
  /// no luck.
  bool risk_is_forecast = false;
};

/// How much better for the stakes' seat the tile just drawn is than the average tile that was left.
/// `prospect` is that seat's forecast from before. Requires a round with every hand.
Forecast luck_of_draw(const table::Round& round, int seat, const Stakes& stakes, const Forecast& prospect,
                      const DrawInQuestion& draw = {});

/// What a finished round is worth, with its ura indicators turned many times over.
float worth_without_ura_luck(const table::Table& ended, const Stakes& stakes, core::SplitMix& random);

}  // namespace tenpai::bot
