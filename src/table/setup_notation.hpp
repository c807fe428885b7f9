#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tenpai/table/setup.hpp"

// The parts of a setup as text. What reads it throws Error.

namespace tenpai::table {

/// Reads such as "9s 1z 7z* called:2p riichi:5m 3p pon:555z kita": the discards in order, and the melds. A
/// star follows a tile that went as it was drawn. docs/bot-authors/built-in-bot.md lists the other marks.
table::SeatSetup parse_seat(std::string_view text);
/// As `parse_hand`, but with as many red fives as the rules have.
table::HandSetup parse_hand_setup(std::string_view text, const Rules& rules);

// As those two read it.
std::string spell(const table::Discard& discard);
std::string spell(const table::SeatSetup& seat);
std::string spell(const table::HandSetup& hand);

/// One word of a seat's text.
struct SeatWord {
  std::string text;
  /// Those that it puts in front of the seat, so none for a discard that was called.
  std::vector<Tile> tiles{};
  bool riichi = false;
};

/// What an editor needs of one seat's text.
struct SeatSpelling {
  std::vector<SeatWord> words;
  bool riichi = false;
  /// The text with its riichi taken away, or else declared on the last discard.
  std::string riichi_toggled{};
};

SeatSpelling read_seat_spelling(std::string_view text);

}  // namespace tenpai::table
