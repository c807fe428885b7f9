#pragma once

#include "score/scorer.hpp"
#include "tenpai/table/view.hpp"

namespace tenpai::bot {

template <typename T>
using PerKind = std::array<T, kind_count>;

/// What every part of the bot reads from a view, worked out once.
struct Sight {
  const table::Round& round;
  int seat;
  TileCounts unseen;
  TileCounts dora;  ///< The han that one tile of each kind brings.
  KindSet dora_kinds;
  int unseen_reds = 0;
  KindSet unseen_red_kinds;

  /// Reads only the hand of `own_seat`.
  Sight(const table::Round& any_round, int own_seat) noexcept;

  const table::Player& own() const noexcept { return round.player(seat); }
  /// The han that a triplet of this kind brings a seat.
  int triplet_han(int owner, Kind kind) const noexcept {
    return int{kinds::dragons.contains(kind)} + int{kind == Kind(round.wind_of(owner))} +
           int{kind == Kind(round.start().wind())};
  }
  int bonus_han(Tile tile) const noexcept {
    return dora[tile.kind()] + int{tile.is_red() && round.rules().red_fives};
  }
  int bonus_han(const table::TileBag& tiles) const noexcept;
  /// Of a seat's melds and kita.
  int declared_han(const table::Player& player) const noexcept;
};

/// Every tile that the seat cannot see.
table::TileBag unseen_tiles(const Sight& sight) noexcept;

/// Each different tile, with a red five apart from the plain one.
FixedVector<Tile, kind_count + 3> different_tiles(const table::TileBag& tiles) noexcept;

/// How many concealed tiles the player has before a draw.
inline int concealed_size(const table::Player& player) noexcept {
  return 13 - 3 * static_cast<int>(player.melds.size());
}

/// A hand as it might be after a move.
struct OwnHand {
  table::TileBag tiles;
  scoring::MeldSets melds;
  int meld_count = 0;
  int declared_han = 0;  ///< The dora, red fives and kita outside `tiles`.
  KindSet discarded;
  bool riichi = false;

  /// The hand that the sight's seat holds now.
  explicit OwnHand(const Sight& sight) noexcept;
};

}  // namespace tenpai::bot
