#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "tenpai/shape/shanten.hpp"
#include "tenpai/table/round.hpp"

// A seat's view as bytes for a network. docs/bot-authors/writing-a-bot.md describes each plane.

namespace tenpai::env {

/// A name that stands four places before the next has a plane for each seat, from the observer on.
namespace plane {

// By kind.
inline constexpr int hand = 0;
inline constexpr int red_fives = 1;
inline constexpr int drawn = 2;
inline constexpr int offered = 3;
inline constexpr int dora = 4;
inline constexpr int unseen = 5;
inline constexpr int unseen_red_fives = 6;
inline constexpr int shanten_after = 7;
inline constexpr int accepted_after = 8;
inline constexpr int accepts = 9;
inline constexpr int discarded = 10;
inline constexpr int safe = 14;
inline constexpr int melded = 18;

// Lists.
inline constexpr int discard_tiles = 22;
inline constexpr int discard_orders = 26;
inline constexpr int discard_marks = 30;
inline constexpr int seat_facts = 34;
inline constexpr int round_facts = 38;

}  // namespace plane

inline constexpr int plane_count = 39;

using Plane = std::array<std::uint8_t, kind_count>;
using Observation = std::array<Plane, plane_count>;
using Mask = std::array<std::uint8_t, table::action_count>;
using Hands = table::PerSeat<Plane>;

inline bool has_tile_too_many(const table::Round& round, int seat) noexcept {
  return round.phase() == table::Phase::Turn && round.turn() == seat;
}

/// Observes one round at one decision after another. It keeps the planes that seldom change, and adds only
/// what is new, which takes a fraction of the time.
class Observer {
 public:
  explicit Observer(const table::Round& round) noexcept;

  /// Takes the events of one action, and the round after them.
  void follow(const table::Round& round, std::span<const table::Event> events) noexcept;
  /// Reads no hand but the seat's own, which must not be hidden. If that has a tile too many, `discards`
  /// must be its options, which are quicker to work out for many hands together.
  void observe(const table::Round& round, int seat, const DiscardOptions* discards,
               Observation& planes) const noexcept;

 private:
  struct SeatPlanes {
    Plane discarded, discard_tiles, discard_orders, discard_marks, melded, facts;

    void add_discard(const table::Player& player, std::size_t index) noexcept;
    void write_melds(const table::Round& round, int seat) noexcept;
    void copy_to(int place, Observation& planes) const noexcept;
  };

  void write_lasting_facts(const table::Round& round) noexcept;
  void write_planes(const table::Round& round, int seat, const DiscardOptions* discards,
                    Observation& planes) const noexcept;

  table::PerSeat<SeatPlanes> seats_{};
  Plane dora_{};
  Plane round_facts_{};
};

/// The same for one decision alone.
void observe(const table::Round& round, int seat, Observation& planes) noexcept;
void write_mask(table::ActionSet legal, Mask& mask) noexcept;
/// Every hand as counts, from this seat on. Requires that none is hidden.
void write_hands(const table::Round& round, int seat, Hands& hands) noexcept;

}  // namespace tenpai::env
