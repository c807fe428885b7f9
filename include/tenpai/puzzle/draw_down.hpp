#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Draw Down: cards are dealt openly or in secret, and a secret card has one of the colours dealt least so
// far.

namespace tenpai {

/// In a deal, a card whose colour is not shown. Colours count from 1.
inline constexpr std::uint8_t secret_card = 0;
inline constexpr std::size_t max_draw_down_cards = 100'000;

struct PossibleColour {
  int colour = 0;
  double chance = 0;  ///< When every tie is broken evenly.
  /// One way the deal could have gone, every colour shown, after which this colour is among the least dealt.
  std::vector<std::uint8_t> deal;
};

/// The colours that one more secret card could have, ascending. Takes 2 to 12 colours and up to 100,000
/// cards. With four colours or more the possibilities can multiply: past 100,000 at once, or 50 million
/// summed over the secret cards, the deal is refused. Throws Error.
std::vector<PossibleColour> draw_down(std::span<const std::uint8_t> deal, int colours = 3);

}  // namespace tenpai
