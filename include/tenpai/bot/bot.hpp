#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tenpai/bot/reason.hpp"
#include "tenpai/table/view.hpp"

// The bot. It keeps no state, so it may be called from any thread, and a view gives the same answer on every
// platform.

namespace tenpai::bot {

enum class Level : std::uint8_t {
  Beginner,  ///< Sees no danger, calls too much and miscounts tiles.
  Casual,    ///< Pushes too often, and sometimes miscounts.
  Fast,      ///< Takes the best forecast.
  Strong,    ///< Also searches a draw ahead between close discards, which takes ten times as long.
};

struct Option {
  table::Action action;
  std::optional<Tile> discard{};  ///< The best one to follow a chi, a pon or a riichi.
  /// The points lost against the best. Places count too, at what the view's ladder pays.
  double cost = 0;
  /// The standard error of the cost: that of its play-out, or else the forecast's measured one for such a
  /// choice. For the best, that of its lead over the second.
  double error = 0;
  /// A cost within this is sound: a forecast's error, or twice a play-out's and at least 200.
  double margin = 0;
  int worlds = 0;         ///< How many it was played out in. With none, the cost is a forecast.
  bool is_best = false;   ///< It is the first, or its forecast is the same.
  double win_chance = 0;  ///< Of this round.
  /// Of the tile that is discarded, added to a pon or set aside, `discard` included.
  double deal_in_chance = 0;
  FixedVector<double, table::max_seats> places{};  ///< The chance of each final place, as forecast.
  Reason reason{};
  bool no_yaku = false;  ///< It leaves an open hand with no yaku in sight.

  bool operator==(const Option&) const noexcept = default;
};

/// Every legal action, the best first, as `Level::Strong` sees them. Empty if the seat has nothing to decide.
std::vector<Option> rank(const table::View& view);

/// Only the weaker levels use the seed. Throws Error if the seat has nothing to decide.
table::Action choose(const table::View& view, Level level = Level::Strong, std::uint64_t seed = 0);

}  // namespace tenpai::bot
