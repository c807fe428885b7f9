#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tenpai/table/view.hpp"

// A round as someone types it in: what lies on the table, without the moves that led there.

namespace tenpai::detail {

/// What everyone sees of one seat.
struct SeatSnapshot {
  std::vector<table::Discard> discards{};  ///< Their `order` is not read.
  std::vector<Meld> melds{};
  int kita = 0;
};

/// Reads such as "9s 1z 7z* called:2p riichi:5m 3p pon:555z kita": the discards in order, and the melds. A
/// star follows a tile that went as it was drawn. Throws Error.
SeatSnapshot parse_seat(std::string_view text);

/// As `parse_seat` reads it.
std::string spell(const table::Discard& discard);
std::string spell(const SeatSnapshot& seat);

struct Snapshot {
  Hand hand;  ///< On its own turn, it has a tile too many.
  int seat = 0;
  Rules rules{};
  int number = 0;  ///< As `RoundStart::number`.
  int honba = 0;
  int sticks = 0;  ///< Those of this round are counted even if this is less.
  /// As they stand now. Without them, every seat has the starting points, less its stick.
  std::optional<table::PerSeat<int>> scores{};
  std::vector<Tile> indicators{};
  /// A seat that is left out has played as many turns as the others, with no call and no riichi. The own
  /// melds are in `hand`.
  table::PerSeat<std::optional<SeatSnapshot>> seats{};
  std::optional<int> tiles_left{};  ///< Without it, the discards say.
  std::optional<int> discarder{};   ///< Whose last discard is on offer, if it is not the seat's turn.
};

/// Throws Error if no round could look like this.
table::View view_of(const Snapshot& snapshot);

/// Requires a view that can be `retyped`.
Snapshot snapshot_of(const table::View& view);

/// The view as its snapshot gives it. Empty where that would offer other actions: a kan or a kita on offer, a
/// riichi half declared, or more red fives than the notation has.
std::optional<table::View> retyped(const table::View& view);

}  // namespace tenpai::detail
