#pragma once

#include <span>
#include <vector>

#include "record/game.hpp"

namespace tenpai::record {

/// What one seat did, as Tenhou's JSON lists it.
struct SeatMoves {
  std::vector<Event> takes;  ///< Draws and calls.
  /// One for each take but an open kan: a discard, an own kan or a kita. Riichi stands before its discard.
  std::vector<Event> gives;
};

/// Merges the seats' moves and the kans' indicators in the order that they happened, which the format does
/// not store. `round` has the deal and the result. Throws Error if no order fits.
std::vector<Event> in_turn_order(const PerSeat<SeatMoves>& moves, std::span<const Tile> indicators,
                                 const RecordedRound& round, const Rules& rules);

}  // namespace tenpai::record
