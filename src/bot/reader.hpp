#pragma once

#include "bot/network.hpp"
#include "tenpai/core/tile.hpp"

namespace tenpai::bot {

/// The network that reads an opponent's hand from the tiles in sight. It looks at each suit, then at all of
/// them together, and then at each again. The suits share their weights, so each teaches it the others.
/// `train/reader.py` lays the numbers out in the same order.
struct Reader {
  static constexpr std::size_t sign_count = 41;
  static constexpr std::size_t summary_size = 40;
  static constexpr std::size_t width = 96;
  static constexpr std::size_t whole_width = 64;
  static constexpr std::size_t hand_outputs = 16;
  static constexpr std::size_t suit_outputs = 64;
  /// The nine ranks, then the seven honours.
  static constexpr std::size_t spots = 16;
  static constexpr std::array sizes{sign_count, summary_size, width, whole_width, hand_outputs, suit_outputs};
  using Summary = Inputs<summary_size>;

  /// `[spot][sign]`: what it adds to the first look at its suit.
  std::array<std::array<std::array<float, width>, sign_count>, spots> signs;
  Layer<summary_size, width> first_look;
  Layer<width + summary_size, whole_width> whole;
  Layer<whole_width, hand_outputs> of_hand;
  Layer<width + whole_width, width> second_look;
  Layer<width, suit_outputs> of_suit;
};

}  // namespace tenpai::bot
