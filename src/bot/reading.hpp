#pragma once

#include "bot/clues.hpp"

namespace tenpai::bot {

/// The reader gives points in these units.
inline constexpr float typical_points = 5000;
/// The shanten that a hand which is not ready may have: 1, 2, 3, or more.
inline constexpr int distances = 4;

/// What the reader makes of one opponent's hand.
struct Opponent {
  int seat = 0;
  KindSet safe{};
  bool is_left_out = false;
  float ready = 0;                          ///< The chance that the hand is ready.
  std::array<float, distances> distance{};  ///< The chance of each, if it is not.

  // If it is ready.
  float points = 0;        ///< What it is worth.
  PerKind<float> wait{};   ///< The chance that it wins on each kind.
  PerKind<float> price{};  ///< What it then wins.
  float gain_by_a_han = 1;

  /// `[ready]`: the chance that it holds one unseen copy of each kind.
  std::array<PerKind<float>, 2> holding{};
  /// For each suit: how many times higher the odds are for its red five.
  std::array<float, 3> red_odds{};
};

inline constexpr std::size_t most_opponents = table::max_seats - 1;

/// Reads them all at once, so that they share each load of a weight.
FixedVector<Opponent, most_opponents> read_opponents(const Sight& sight, std::span<const Clues> clues,
                                                     const Reader& reader) noexcept;

}  // namespace tenpai::bot
