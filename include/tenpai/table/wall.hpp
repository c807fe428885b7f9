#pragma once

#include <cstdint>
#include <span>

#include "tenpai/table/round.hpp"

namespace tenpai::table {

/// Every tile of the set, in this order:
///
///     13 for each hand, from the dealer on | draws ->   <- replacements | 5 ura indicators | 5 indicators
///
/// Draws and replacements together take as many tiles as the live wall has, so they never meet.
class Wall {
 public:
  /// The same seed, round number and counters give the same wall on every platform.
  Wall(const Rules& rules, std::uint64_t seed, const RoundStart& start);
  /// Throws Error unless these are exactly the tiles that the rules use.
  Wall(const Rules& rules, std::span<const Tile> tiles);

  std::span<const Tile> tiles() const noexcept { return tiles_; }
  /// Whether these rules use the same tiles.
  bool suits(const Rules& rules) const noexcept;
  Deal deal(const RoundStart& start) const noexcept;
  Tile draw(int index) const noexcept { return tiles_[first_draw_ + index]; }
  Tile replacement(int index) const noexcept { return tiles_[tiles_.size() - 11 - index]; }
  std::span<const Tile, 5> ura() const noexcept { return tiles().last<10>().first<5>(); }
  std::span<const Tile, 5> indicators() const noexcept { return tiles().last<5>(); }

  bool operator==(const Wall&) const noexcept = default;

 private:
  friend class Table;

  /// Deals what the round has not placed to its hidden hands, and lays out the rest as the draws to come.
  Wall(Round& round, std::uint64_t seed);

  FixedVector<Tile, kind_count * copies_per_kind> tiles_;
  int players_;
  int first_draw_;
};

}  // namespace tenpai::table
