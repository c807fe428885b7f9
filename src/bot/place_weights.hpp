#pragma once

#include <array>

namespace tenpai::bot {

/// How a seat's gaps to the others wander until the game ends. It has one of a few kinds of luck, which moves
/// all its gaps at once. The gaps then blur, each by itself or all in step. Points are in thousands.
struct Wander {
  static constexpr std::size_t lucks = 4;

  std::array<float, lucks> chance;
  std::array<float, lucks> gain;
  /// What a point of a lead adds to the log odds of ending ahead, and what a point behind takes off.
  std::array<float, lucks> sharpness_ahead;
  std::array<float, lucks> sharpness_behind;
  std::array<float, lucks> in_step;  ///< The chance that they blur so.
  float gain_of_a_deal;              ///< Of being dealer once more than the other.
  float sharpness_to_dealer;         ///< A factor, for the gap to the seat that deals now.
};

struct PlaceWeights {
  static constexpr int most_rounds = 8;

  /// `[players - 3][rounds to come - 1][whether the seat deals now]`
  std::array<std::array<std::array<Wander, 2>, most_rounds>, 2> wanders;
};

/// What `./dev train places` wrote to place_weights.bin, which the build links in.
extern const PlaceWeights learnt_place_weights;

}  // namespace tenpai::bot
