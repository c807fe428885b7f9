#pragma once

#include <optional>

#include "tenpai/table/round.hpp"

// In which order the discards of a typed position were made.

namespace tenpai::detail {

/// For each seat and each of its discards, a number that grows with time.
using DiscardOrder = table::PerSeat<std::array<int, table::max_discards>>;

/// Goes round the table from `seat` as if nobody had called: with `step` 1 from the first discards, and with
/// -1 from the last.
DiscardOrder order_without_calls(const table::Round& round, int seat, int step);

/// A discard that went into a meld.
struct Claim {
  int seat;
  int meld;
  int from;
  Tile tile;
  int order;
};

struct Turns {
  DiscardOrder order{};
  FixedVector<Claim, 4 * table::max_seats> claims{};
  int discards = 0;
  int next_seat = 0;  ///< To draw, or to discard after the last claim.
};

/// Follows the turns from the dealer's first discard, and each called tile to the meld that holds it. Empty
/// unless that accounts for every discard and every open meld.
std::optional<Turns> follow_turns(const table::Round& round);

}  // namespace tenpai::detail
