#pragma once

#include <array>
#include <cstdint>

#include "bot/supply.hpp"
#include "tenpai/table/action.hpp"

// Shanten and acceptance see only the nearest finished hands. Here every finished hand counts, weighed by the
// ways to draw the tiles that it lacks and by a small rate for each. The sum, a hand's reach, grows with
// every useful tile, however far off, and a sum over the hands that have a yaku says how near that yaku is.

namespace tenpai::bot {

/// Which finished hands count, and at what rate.
enum class Plan : std::uint8_t {
  Near,
  Far,
  Closed,
  ClosedRich,  ///< Each dora, red five and value triplet adds weight.
  Pinfu,
  // These count on calls.
  Open,
  OpenRich,
  NoValueTriplet,
  Tanyao,
  Honitsu,
  Chinitsu,
  Toitoi,
  Chanta,
  Ittsu,
  Sanshoku,
  OtherSanshoku,
};
inline constexpr std::size_t plan_count = 16;

struct Reach {
  std::array<float, plan_count> by_plan{};

  float operator[](Plan plan) const noexcept { return by_plan[static_cast<std::size_t>(plan)]; }
};

/// The reach of a hand in the regular form, and of the hand without each of its tiles.
class Plans {
 public:
  /// For a hand in riichi, which has none.
  Plans() = default;
  Plans(const Sight& sight, const Supply& supply, const OwnHand& hand);

  const Reach& whole() const noexcept { return whole_; }
  /// Requires a tile that the hand holds.
  const Reach& without(Tile tile) const noexcept { return without_[table::Action::discard(tile).number()]; }

 private:
  Reach whole_;
  std::array<Reach, kind_count + 3> without_;
};

/// The same sums for seven pairs, at the rate of `Plan::Closed` and `Plan::ClosedRich`.
std::array<float, 2> seven_pairs_reach(const Sight& sight, const Supply& supply,
                                       const table::TileBag& tiles) noexcept;

/// About how often so many draws finish thirteen orphans, if nobody else wins. Zero from further than 5
/// shanten.
float orphans_chance(const Sight& sight, const table::TileBag& tiles, int draws) noexcept;

}  // namespace tenpai::bot
