#pragma once

#include <algorithm>

#include "score/scorer.hpp"
#include "tenpai/table/round.hpp"

// The parts of settling a round that the bot also uses, for rounds that have not ended.

namespace tenpai::detail {

inline MeldSets meld_sets(const table::Player& player) noexcept {
  MeldSets sets;
  for (const table::LaidMeld& meld : player.melds) {
    sets.add(meld.type, meld.first);
  }
  return sets;
}

/// What those who are not ready at an exhaustive draw pay those who are.
inline table::PerSeat<int> readiness_payments(const Rules& rules,
                                              const table::PerSeat<bool>& ready) noexcept {
  const int players = static_cast<int>(rules.players);
  const auto receivers = static_cast<int>(std::ranges::count(ready, true));
  const int payers = players - receivers;
  const int pot = rules.noten_points * (players - 1);
  table::PerSeat<int> changes{};
  for (int seat = 0; seat < players && receivers > 0 && payers > 0; ++seat) {
    changes[seat] = ready[seat] ? pot / receivers : -pot / payers;
  }
  return changes;
}

}  // namespace tenpai::detail
