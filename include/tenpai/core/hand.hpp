#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/kind_set.hpp"
#include "tenpai/core/meld.hpp"
#include "tenpai/core/tile.hpp"
#include "tenpai/core/tile_counts.hpp"

namespace tenpai {

inline constexpr int max_hand_size = 14;

/// One player's tiles, always a possible hand: 3n+1 concealed tiles, or 3n+2 after a draw.
/// A hand shorter than 13 tiles is taken to have its other melds complete.
class Hand {
 public:
  /// Of 3n+2 concealed tiles, the last is the one just drawn. Throws Error for an impossible hand.
  explicit Hand(std::span<const Tile> concealed, std::span<const Meld> melds = {},
                Players players = Players::Four);
  /// Plain tiles and no melds. Of 3n+2 tiles, the highest counts as just drawn.
  explicit Hand(const TileCounts& concealed, Players players = Players::Four);

  Players players() const noexcept { return players_; }
  /// The concealed tiles in ascending order.
  FixedVector<Tile, max_hand_size> tiles() const noexcept;
  std::span<const Meld> melds() const noexcept { return melds_; }
  /// The tile just drawn. A hand has one exactly when it holds 3n+2 tiles.
  std::optional<Tile> drawn() const noexcept { return drawn_; }

  /// The concealed tiles.
  const TileCounts& counts() const noexcept { return concealed_; }
  const TileCounts& counts_with_melds() const noexcept { return with_melds_; }
  /// The fives whose red copy is in the hand or its melds.
  KindSet red_fives() const noexcept { return reds_; }

  /// The number of concealed tiles.
  int size() const noexcept { return size_; }
  /// Whether there are 13 or 14 tiles, counting each meld as three.
  bool is_full() const noexcept { return size_ + 3 * melds_.size() >= 13; }
  /// Whether every meld, if any, is a concealed kan.
  bool is_closed() const noexcept { return closed_; }
  /// Whether this very tile, red or plain, is among the concealed ones.
  bool holds(Tile tile) const noexcept {
    const int red = concealed_reds_.contains(tile.kind()) ? 1 : 0;
    return tile.is_red() ? red == 1 : concealed_[tile.kind()] > red;
  }

  /// Adds a tile to 3n+1. Throws Error, and changes nothing, if that is impossible.
  void draw(Tile tile);
  /// Removes a tile from 3n+2. Throws Error, and changes nothing, if that is impossible.
  void discard(Tile tile);

  /// The same tiles in a game of this many players. Throws Error if they are impossible there.
  Hand with_players(Players players) const;

  bool operator==(const Hand&) const noexcept = default;

 private:
  void add_concealed(Tile tile);

  TileCounts concealed_;
  TileCounts with_melds_;
  FixedVector<Meld, 4> melds_;
  std::optional<Tile> drawn_;
  std::uint8_t size_ = 0;
  Players players_;
  bool closed_ = true;
  KindSet concealed_reds_;
  KindSet reds_;
};

/// The canonical spelling, such as "123m406p1122z pon:777z".
std::string to_string(const Hand& hand);
/// The same, but with the tile just drawn last, so that it reads back as an equal hand.
std::string exact_spelling(const Hand& hand);

}  // namespace tenpai
