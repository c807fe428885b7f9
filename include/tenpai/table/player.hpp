#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"
#include "tenpai/score/check.hpp"

namespace tenpai::table {

/// Some tiles in no order, with any number of red fives. Nothing is checked here.
class TileBag {
 public:
  constexpr const TileCounts& counts() const noexcept { return counts_; }
  /// The kinds with at least this many copies, from 1 to 4.
  constexpr KindSet at_least(int copies) const noexcept { return KindSet::from_bits(layers_[copies - 1]); }
  constexpr int reds(Suit suit) const noexcept { return reds_[static_cast<std::size_t>(suit)]; }
  constexpr int reds() const noexcept { return reds_[0] + reds_[1] + reds_[2]; }
  /// The copies of this very tile, red or plain.
  constexpr int copies(Tile tile) const noexcept {
    const int red = tile.kind().is_five() ? reds(tile.kind().suit()) : 0;
    return tile.is_red() ? red : counts_[tile.kind()] - red;
  }

  /// Requires fewer than four of its kind.
  constexpr void add(Tile tile) noexcept {
    layers_[counts_[tile.kind()]++] ^= KindSet{tile.kind()}.bits();
    reds_[static_cast<std::size_t>(tile.kind().suit())] += tile.is_red() ? 1 : 0;
  }
  /// Requires a copy.
  constexpr void remove(Tile tile) noexcept {
    layers_[--counts_[tile.kind()]] ^= KindSet{tile.kind()}.bits();
    reds_[static_cast<std::size_t>(tile.kind().suit())] -= tile.is_red() ? 1 : 0;
  }

  constexpr bool operator==(const TileBag&) const noexcept = default;

 private:
  std::array<std::uint64_t, copies_per_kind> layers_{};
  TileCounts counts_;
  std::array<std::uint8_t, 4> reds_{};
};

/// What only its owner sees of a hand.
struct Concealed {
  TileBag tiles{};
  /// Of the hand before any draw. Empty between a call and its discard.
  KindSet waits{};
  std::optional<Tile> drawn{};
  /// Whether some discard would leave the hand at shanten 0.
  bool one_from_ready = false;

  /// In ascending order, but for the tile just drawn, which is last.
  FixedVector<Tile, max_hand_size> list() const noexcept;

  constexpr bool operator==(const Concealed&) const noexcept = default;
};

/// A meld as it lies on the table.
struct LaidMeld {
  MeldType type = MeldType::Pon;
  std::uint8_t from = 0;  ///< The seat that fed it, or the owner's for a concealed kan.
  /// Those from the hand, then any that was called, then any that was added.
  FixedVector<Tile, 4> tiles{};
  bool added = false;  ///< A kan that was a pon.
  Kind first{};        ///< The lowest kind.

  constexpr bool operator==(const LaidMeld&) const noexcept = default;
};

struct Discard {
  Tile tile{};
  std::uint8_t order = 0;  ///< How many discards, of all seats, came before it.
  bool tsumogiri : 1 = false;
  bool riichi : 1 = false;
  bool called : 1 = false;

  constexpr bool operator==(const Discard&) const noexcept = default;
};

/// A tile that a seat used, and when.
struct TimedTile {
  Tile tile{};
  std::uint8_t turn = 0;  ///< How many discards the seat had made.

  constexpr bool operator==(const TimedTile&) const noexcept = default;
};

/// Calls can shorten the turns so far that one seat discards 28 times.
inline constexpr int max_discards = 28;

/// One seat in a round. All but `concealed` is there for everyone to see.
struct Player {
  std::optional<Concealed> concealed{};  ///< Empty for a hidden hand.
  KindSet discarded{};
  /// The kinds that others have offered since this seat's last discard, or since its riichi.
  KindSet passed{};
  FixedVector<Discard, max_discards> discards{};
  FixedVector<LaidMeld, 4> melds{};
  std::uint8_t kita = 0;
  bool open = false;
  Riichi riichi = Riichi::None;  ///< From the declaring discard on.
  bool ippatsu = false;
  /// The seat that fed the last meld of daisangen or daisuushii, and the one that fed a fourth kan.
  std::optional<std::uint8_t> fed_honours{};
  std::optional<std::uint8_t> fed_kans{};
  /// Each concealed kan, added kan and kita, by the tile that it offered.
  FixedVector<TimedTile, 8> declarations{};

  int kans() const noexcept;
  /// The kinds on which furiten bars its ron, whatever it holds.
  constexpr KindSet safe() const noexcept { return discarded | passed; }

  // These require a hand that is not hidden.

  TileCounts counts_with_melds() const noexcept;
  Furiten furiten() const noexcept;
  /// Whether its waits count as ready, for riichi and at an exhaustive draw.
  bool is_ready(const Rules& rules) const noexcept;
  bool is_in_false_riichi(const Rules& rules) const noexcept {
    return riichi != Riichi::None && !is_ready(rules);
  }
  /// For the hand engine, which knows one red five in each suit: any more turn plain.
  Hand hand(Players players) const;

  constexpr bool operator==(const Player&) const noexcept = default;
};

}  // namespace tenpai::table
