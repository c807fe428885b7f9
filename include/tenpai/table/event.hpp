#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tenpai/core/fixed_vector.hpp"
#include "tenpai/core/tile.hpp"

// What happens at a table. A seat is a number from 0, counted from the first dealer and fixed for the game.

namespace tenpai::table {

inline constexpr int max_seats = 4;
template <typename T>
using PerSeat = std::array<T, max_seats>;

/// Where a game stands as a round begins.
struct RoundStart {
  int number = 0;  ///< 0-3 for east, 4-7 for south, and so on. Three players skip every fourth.
  int honba = 0;
  int sticks = 0;
  PerSeat<int> scores{};

  constexpr int dealer() const noexcept { return number % max_seats; }
  constexpr Wind wind() const noexcept { return static_cast<Wind>(number / max_seats); }

  constexpr bool operator==(const RoundStart&) const noexcept = default;
};

/// Such as "East 2" or "South 1, 3 honba".
std::string to_string(const RoundStart& start);

struct Deal {
  RoundStart start{};
  PerSeat<FixedVector<Tile, 13>> hands{};  ///< Empty for a hidden hand.
  Tile indicator{};

  constexpr bool operator==(const Deal&) const noexcept = default;
};

enum class EventType : std::uint8_t {
  Draw,  ///< From the wall, or the replacement for a kan or a kita.
  Discard,
  Chi,
  Pon,
  OpenKan,
  AddedKan,
  Ankan,
  Kita,
  Riichi,          ///< The declaration, before its discard.
  RiichiAccepted,  ///< The stick goes down. Where a log leaves this out, the next move implies it.
  Dora,            ///< A kan's indicator turns.
};

struct Event {
  EventType type = EventType::Draw;
  int seat = 0;
  /// The tile drawn, discarded, called, added, set aside or turned. A hidden draw has none.
  std::optional<Tile> tile{};
  int from = 0;                  ///< Whose discard is called.
  FixedVector<Tile, 4> taken{};  ///< From the hand, for a call or a concealed kan.
  bool tsumogiri = false;        ///< The discard is the very tile just drawn.

  constexpr bool operator==(const Event&) const noexcept = default;
};

/// The event without the tile that another seat drew.
constexpr Event seen_by(int seat, Event event) noexcept {
  if (event.type == EventType::Draw && event.seat != seat) event.tile.reset();
  return event;
}

/// The deal without the other seats' hands.
constexpr Deal seen_by(int seat, const Deal& deal) noexcept {
  Deal seen{.start = deal.start, .indicator = deal.indicator};
  seen.hands[seat] = deal.hands[seat];
  return seen;
}

}  // namespace tenpai::table
