#pragma once

#include <optional>
#include <span>

#include "bot/pricer.hpp"
#include "bot/stakes.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::bot {

/// The hand of 3n+1 tiles that a move leaves, and what a player can count in it. Nothing here is an estimate.
class Aftermath {
 public:
  /// Requires a move that does not end the round. `discard` follows a chi, a pon or a riichi.
  Aftermath(const Sight& sight, table::Action action, std::optional<Tile> discard);

  int shanten() const noexcept { return accepts_.shanten; }
  /// The unseen copies of the tiles that lower shanten.
  int accepted() const noexcept { return sight_.unseen.total(accepts_.kinds); }
  bool is_open() const noexcept { return !hand_.melds.is_closed(); }
  /// Whether it would be paid at an exhaustive draw.
  bool counts_as_ready() const noexcept;
  /// By its own discards.
  bool is_furiten() const noexcept;
  bool can_ron() const noexcept { return shanten() == 0 && accepted() > 0 && !is_furiten(); }

  int dora() const noexcept { return hand_.declared_han + sight_.bonus_han(hand_.tiles); }
  /// Melds included.
  int copies(Kind kind) const noexcept { return with_melds_[kind]; }
  /// The fewest tiles outside any one of these sets of kinds. Empty if the melds fit none.
  std::optional<int> tiles_outside(std::span<const KindSet> families) const noexcept;
  int safe_tiles(int opponent) const noexcept;

  /// Whether any of the nearest finished hands has a yaku for ron. Empty if they are too far off to list.
  std::optional<bool> finishes_with_yaku() const;
  /// On a live wait, furiten aside, and 0 if one has no yaku or none is live. Requires a ready hand.
  int cheapest_ron() const noexcept;
  /// The best rank in which a win ends the game. Empty if there is no win, or one lets the game go on.
  std::optional<int> best_final_rank(const Stakes& stakes) const noexcept;

 private:
  /// The base points of a win, or 0 without a yaku.
  int base_on(const Pricer& pricer, const table::TileBag& tiles, Kind wait, bool tsumo) const noexcept;
  bool reaches_yaku(const Pricer& pricer, table::TileBag tiles, Acceptance accepts) const;

  const Sight& sight_;
  OwnHand hand_;
  std::optional<Tile> discard_;
  TileCounts with_melds_;
  Acceptance accepts_;
};

}  // namespace tenpai::bot
