#pragma once

#include "bot/reading.hpp"
#include "bot/stakes.hpp"

namespace tenpai::bot {

/// What each discard risks.
struct Threats {
  FixedVector<Opponent, most_opponents> opponents;  ///< The most threatening first.
  PerKind<float> chance{};                          ///< Of dealing in to anyone.
  PerKind<float> worth{};                           ///< Of the deal-ins, each times its chance.
  std::array<float, 3> worth_of_reds{};             ///< The same for each red five that the seat holds.
  PerKind<float> feeding{};  ///< What a tile loses on average by a pon that completes a yakuman.

  Threats(const Sight& sight, const Stakes& stakes, const Weights& weights) noexcept;

  float worth_of(Tile tile) const noexcept {
    return tile.is_red() ? worth_of_reds[static_cast<std::size_t>(tile.kind().suit())]
                         : worth[tile.kind().index()];
  }

 private:
  /// Also raises its points to what its melds show.
  void add_risks(Opponent& opponent, const ShownHand& shown, const Sight& sight,
                 const Stakes& stakes) noexcept;
};

}  // namespace tenpai::bot
