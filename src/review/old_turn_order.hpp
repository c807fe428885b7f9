#pragma once

#include <vector>

#include "review/old_game.hpp"

namespace tenpai::old {

/// What one seat did, as Tenhou's JSON lists it.
struct SeatMoves {
  std::vector<Event> takes;  ///< Draws and calls.
  /// One for each take but an open kan: a discard, an own kan or a kita. Riichi stands before its discard.
  std::vector<Event> gives;
};

/// Merges the seats' moves in the order that they happened, which the format does not store. Throws Error.
std::vector<Event> in_turn_order(const PerSeat<SeatMoves>& moves, int dealer, int players);

}  // namespace tenpai::old
