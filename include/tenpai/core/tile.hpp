#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace tenpai {

enum class Suit : std::uint8_t { Man, Pin, Sou, Honour };
enum class Wind : std::uint8_t { East, South, West, North };

/// Three players use no 2m-8m and make no chi.
enum class Players : std::uint8_t { Three = 3, Four = 4 };

inline constexpr int kind_count = 34;
inline constexpr int copies_per_kind = 4;

/// One of the 34 faces, with no regard to red.
class Kind {
 public:
  constexpr Kind() noexcept = default;
  /// Requires 0-33: 1m-9m, 1p-9p, 1s-9s, east, south, west, north, white, green, red.
  constexpr explicit Kind(int index) noexcept : index_(static_cast<std::uint8_t>(index)) {}
  /// Requires a rank of 1-9, or 1-7 for honours.
  constexpr Kind(Suit suit, int rank) noexcept : Kind(9 * static_cast<int>(suit) + rank - 1) {}
  constexpr explicit Kind(Wind wind) noexcept : Kind(Suit::Honour, static_cast<int>(wind) + 1) {}

  constexpr int index() const noexcept { return index_; }
  constexpr Suit suit() const noexcept { return static_cast<Suit>(index_ / 9); }
  constexpr int rank() const noexcept { return index_ % 9 + 1; }
  constexpr bool is_honour() const noexcept { return suit() == Suit::Honour; }
  /// Whether this is 5m, 5p or 5s, the kinds that have a red copy.
  constexpr bool is_five() const noexcept { return rank() == 5 && !is_honour(); }

  /// Requires that the result is a kind.
  constexpr Kind operator+(int steps) const noexcept { return Kind(index_ + steps); }
  constexpr Kind operator-(int steps) const noexcept { return Kind(index_ - steps); }
  constexpr auto operator<=>(const Kind&) const noexcept = default;

 private:
  std::uint8_t index_ = 0;
};

/// A kind, and whether it is the red five. Red sorts first among fives.
class Tile {
 public:
  constexpr Tile() noexcept = default;
  /// The plain tile of a kind.
  constexpr Tile(Kind kind) noexcept : Tile(kind, false) {}
  /// Requires a suit other than honours.
  static constexpr Tile red_five(Suit suit) noexcept { return {Kind(suit, 5), true}; }

  constexpr Kind kind() const noexcept { return Kind(code_ / 2); }
  constexpr bool is_red() const noexcept { return code_ % 2 == 0; }

  constexpr auto operator<=>(const Tile&) const noexcept = default;

 private:
  constexpr Tile(Kind kind, bool red) noexcept
      : code_(static_cast<std::uint8_t>(2 * kind.index() + (red ? 0 : 1))) {}

  std::uint8_t code_ = 1;
};

/// The tile with this id of 0-135, four to a kind. With `red_fives`, ids 16, 52 and 88 are red.
/// Throws Error for another id.
Tile tile_from_id(int id, bool red_fives = true);

/// The kind that is dora when `indicator` is shown.
constexpr Kind dora_of(Kind indicator, Players players) noexcept {
  if (players == Players::Three && indicator == Kind(Suit::Man, 1)) return {Suit::Man, 9};
  const int rank = indicator.rank();
  if (!indicator.is_honour()) return rank == 9 ? indicator - 8 : indicator + 1;
  if (rank == 4) return indicator - 3;
  return rank == 7 ? indicator - 2 : indicator + 1;
}

/// Such as "6m", or "0p" for a red five.
std::string to_string(Tile tile);

}  // namespace tenpai
