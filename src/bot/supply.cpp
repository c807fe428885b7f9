#include "bot/supply.hpp"

namespace tenpai::bot {

Supply::Supply(const Sight& sight, std::span<const Opponent> opponents) noexcept {
  // Each opponent is read alone, so their chances of holding a copy may add up to too much.
  constexpr float least_chance = 0.05F;
  odds_.fill(1);
  for (const Opponent& opponent : opponents) {
    // What such a seat does not hold may be among its discards, so it says nothing of the wall.
    if (opponent.is_left_out) continue;
    for (std::size_t kind = 0; kind < odds_.size(); ++kind) {
      odds_[kind] -=
          (1 - opponent.ready) * opponent.holding[0][kind] + opponent.ready * opponent.holding[1][kind];
    }
  }
  float in_the_wall = 0;
  for (const Kind kind : kinds::all) {
    float& chance = odds_[kind.index()];
    chance = std::max(chance, least_chance);
    in_the_wall += chance * static_cast<float>(sight.unseen[kind]);
  }
  const float scale = static_cast<float>(sight.unseen.total()) / in_the_wall;
  for (const Kind kind : kinds::all) {
    copies_[kind.index()] = (odds_[kind.index()] *= scale) * static_cast<float>(sight.unseen[kind]);
  }
}

float Supply::copies(KindSet kinds) const noexcept {
  float sum = 0;
  for (const Kind kind : kinds) {
    sum += copies(kind);
  }
  return sum;
}

}  // namespace tenpai::bot
