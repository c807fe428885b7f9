#pragma once

#include <optional>
#include <vector>

#include "tenpai/table/view.hpp"

// A round as one seat would describe it: what lies on the table, without the moves that led there. Nothing is
// checked until a `Round` is made of it.

namespace tenpai::table {

/// Unlike a `Meld`, it may hold several red fives.
struct MeldSetup {
  MeldType type = MeldType::Pon;
  FixedVector<Tile, 4> tiles{};
};

/// What everyone sees of one seat.
struct SeatSetup {
  std::vector<Discard> discards{};  ///< Their `order` is not read.
  std::vector<MeldSetup> melds{};
  int kita = 0;
  /// As `Player::declarations`. A concealed kan or a kita that is left out came as early as it could, and any
  /// other kan was called.
  std::vector<TimedTile> declarations{};
  /// The tiles that it called. They are needed only where the melds fit the called discards in two ways.
  std::vector<TimedTile> calls{};
  bool declaring = false;  ///< It has said riichi, and its discard is still to come.
};

struct HandSetup {
  std::vector<Tile> tiles{};  ///< On its own turn there is one too many, and any drawn tile is last.
  std::vector<MeldSetup> melds{};
};

struct Setup {
  HandSetup hand{};
  int seat = 0;
  Rules rules{};
  int number = 0;  ///< As `RoundStart::number`.
  int honba = 0;
  int sticks = 0;  ///< Those of this round are counted even if this is less.
  /// As they stand now. Without them, every seat has the starting points, less its stick.
  std::optional<PerSeat<int>> scores{};
  std::vector<Tile> indicators{};
  /// A seat that is left out has played as many turns as the others, with no call and no riichi. The own
  /// melds are in `hand`.
  PerSeat<std::optional<SeatSetup>> seats{};
  std::optional<int> tiles_left{};  ///< Without it, the discards say.
  /// Whose last discard, kan or kita is on offer, if it is not the seat's turn.
  std::optional<int> discarder{};
  std::vector<Tile> seen{};  ///< In sight, and in no place above.
  /// Let pass since the seat's last discard, or since its riichi. What the discards show need not be given.
  std::vector<Tile> passed{};
};

HandSetup setup_of(const Hand& hand);

/// Requires a view in which the seat has something to decide. `view_of` gives that view back, unless it
/// was made with `seen` or `passed`.
Setup setup_of(const View& view);

/// Throws Error if no round could look like this.
inline View view_of(const Setup& setup) { return {Round(setup), setup.seat}; }

}  // namespace tenpai::table
